#include <fmt/ranges.h>

#include <sstream>

#include "client/app/pages/pages.hpp"
#include "client/ui/menu.hpp"

namespace kickabout {
namespace {

using Cells = std::vector<std::string>;

// Two spaces or more come between columns. The start of a key is enough to tell it from others.
Cells cells_of(std::string_view line) {
    constexpr std::size_t key_digits = 64, digits_shown = 8;
    Cells cells;
    for (line = trimmed(line); !line.empty();) {
        const std::string cell(line.substr(0, line.find("  ")));
        const bool is_key =
            cell.size() == key_digits && cell.find_first_not_of("0123456789abcdef") == std::string::npos;
        cells.push_back(is_key ? cell.substr(0, digits_shown) + "…" : cell);
        line = trimmed(line.substr(cell.size()));
    }
    return cells;
}

std::string joined(std::span<const std::string> cells) {
    return fmt::to_string(fmt::join(cells, "  ·  "));
}

bool is_header(const Cells& cells) {
    return std::ranges::all_of(cells, [](const std::string& cell) {
        return cell.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ ") == std::string::npos;
    });
}

// Each row has an entry, since only those can be stepped through with the keys.
void show_row(Menu& menu, const Cells& cells) {
    constexpr std::size_t longest_detail = 44;
    if (is_header(cells)) return menu.note(joined(cells), palette::yellow);
    if (cells.size() == 1) return menu.note(cells.front(), palette::white);
    const std::size_t in_label = cells.size() > 2 ? 2 : 1;
    const std::string rest = joined(std::span(cells).subspan(in_label));
    menu.entry(joined(std::span(cells).first(in_label)), rest.size() <= longest_detail ? rest : "");
    if (rest.size() > longest_detail) menu.note(rest, palette::white);
}

}  // namespace

Page listing_page(const Listing& listing) {
    std::vector<Cells> rows;
    std::istringstream lines(listing.text);
    for (std::string line; std::getline(lines, line);) {
        if (Cells cells = cells_of(line); !cells.empty()) rows.push_back(std::move(cells));
    }
    const auto show = [rows](Menu& menu) {
        for (const Cells& cells : rows) show_row(menu, cells);
        if (menu.button("Back")) menu.close();
    };
    return {.id = PageId::listing, .title = "/" + listing.command, .show = show, .width = 960};
}

}  // namespace kickabout
