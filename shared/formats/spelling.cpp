#include "shared/formats/spelling.hpp"

#include <algorithm>
#include <cctype>

namespace kickabout {
namespace {

// A slip is a letter added, dropped, swapped with the next or, if `may_replace`, mistyped.
bool within_slips(std::string_view a, std::string_view b, int slips, bool may_replace) {
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    a.remove_prefix(same);
    b.remove_prefix(same);
    if (a.empty() || b.empty()) return std::ssize(a) + std::ssize(b) <= slips;
    if (slips == 0) return false;
    const auto after = [&](std::size_t of_a, std::size_t of_b) {
        return within_slips(a.substr(of_a), b.substr(of_b), slips - 1, may_replace);
    };
    const bool swapped = a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0];
    return after(1, 0) || after(0, 1) || (may_replace && after(1, 1)) || (swapped && after(2, 2));
}

}  // namespace

std::string folded_name(std::string_view name) {
    constexpr std::string_view no_break_space = "\xC2\xA0";
    std::string folded;
    for (const unsigned char c : name) {
        if (std::isspace(c) == 0 && c != '_' && c != '-')
            folded.push_back(static_cast<char>(std::tolower(c)));
        if (folded.ends_with(no_break_space)) folded.resize(folded.size() - no_break_space.size());
    }
    return folded;
}

std::optional<std::string_view> name_spelt(std::string_view text, std::span<const std::string_view> names) {
    if (const auto exact = std::ranges::find(names, text); exact != names.end()) return *exact;
    const std::string folded = folded_name(text);
    if (std::ranges::count(names, folded, folded_name) != 1) return std::nullopt;
    return *std::ranges::find(names, folded, folded_name);
}

std::optional<std::string_view> name_resembling(std::string_view text,
                                                std::span<const std::string_view> names) {
    const std::string typed = folded_name(text);
    for (const std::string_view name : names) {
        const std::string meant = folded_name(name);
        // Short words have innocent neighbours: a wall is no ball, and a goat no goal.
        const bool is_short = meant.size()<5, is_long = meant.size()> 8;
        if (typed[0] == meant[0] && within_slips(typed, meant, is_long ? 2 : 1, !is_short)) return name;
    }
    return std::nullopt;
}

}  // namespace kickabout
