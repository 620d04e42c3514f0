#include "shared/content/rules_order.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "shared/content/stage_spelling.hpp"
#include "shared/system/text.hpp"

namespace kickabout {
namespace {

constexpr std::size_t max_base_depth = 64;

class BaseOrder {
public:
    explicit BaseOrder(const std::vector<RulesHeading>& files)
        : files_(files), troubles_(files.size()), is_placed_(files.size()) {}

    std::vector<RulesStep> run() && {
        for (std::size_t file = 0; file < files_.size(); ++file) place(file);
        return std::move(steps_);
    }

private:
    void place(std::size_t file) {
        if (is_placed_[file]) return;
        if (const auto start = std::ranges::find(chain_, file); start != chain_.end())
            return refuse_cycle({start, chain_.end()});
        chain_.push_back(file);
        const std::string base = base_of(file);
        if (troubles_[file].empty() && files_[file].based_on) place_base(file, base);
        chain_.pop_back();
        is_placed_[file] = true;
        steps_.push_back({file, base, troubles_[file]});
    }

    std::string base_of(std::size_t file) {
        const RulesHeading& heading = files_[file];
        if (!heading.based_on) return {};
        std::vector<TitledName> choices;
        std::set<std::string> names;
        for (const RulesHeading& other : files_) {
            if (other.mode != heading.mode) continue;
            choices.push_back({other.name, other.title});
            names.insert(other.name);
        }
        std::string base = titled_name_spelt(*heading.based_on, choices);
        if (!names.contains(base)) {
            names.erase(heading.name);
            troubles_[file] = fmt::format(
                "must name {} rules that are shipped or in the content folder, not \"{}\"; choose from: {}",
                info_of(heading.mode).name, base, fmt::join(names, ", "));
        }
        return base;
    }

    void place_base(std::size_t file, const std::string& base) {
        const RulesHeading& heading = files_[file];
        // These two bases are read first, so a file that replaces one may build on any rules.
        if (base == classic_rules || base == info_of(heading.mode).name) return;
        if (chain_.size() > max_base_depth) {
            troubles_[file] = fmt::format("makes a chain of more than {} files", max_base_depth);
            return;
        }
        // A file that names itself means the one that it replaces.
        const auto is_base = [&](const RulesHeading& other) { return other.name == base; };
        const std::size_t end = base == heading.name ? file : files_.size();
        if (std::ranges::none_of(std::span(files_).first(end), is_base)) return refuse_cycle({file});
        for (std::size_t other = 0; other < end; ++other) {
            if (is_base(files_[other])) place(other);
        }
    }

    void refuse_cycle(std::vector<std::size_t> cycle) {
        for (std::size_t turn = 0; turn < cycle.size(); ++turn) {
            std::string names;
            for (const std::size_t file : cycle) names += files_[file].name + " -> ";
            troubles_[cycle.front()] = fmt::format("makes a cycle, {}{}; base one of them on other rules",
                                                   names, files_[cycle.front()].name);
            std::rotate(cycle.begin(), cycle.begin() + 1, cycle.end());
        }
    }

    const std::vector<RulesHeading>& files_;
    std::vector<std::string> troubles_;
    std::vector<bool> is_placed_;
    std::vector<std::size_t> chain_;  // Each of these files is based on the next, and none is placed yet.
    std::vector<RulesStep> steps_;
};

}  // namespace

RulesHeading read_heading(const TomlTable& file, const std::string& name) {
    const Mode mode = read_mode(file);
    const std::string title = to_plain_text(file.string("title").value_or(name), max_id_characters);
    return {name, title.empty() ? name : title, mode, file.string("based-on")};
}

std::vector<RulesStep> order_by_base(const std::vector<RulesHeading>& files) {
    return BaseOrder(files).run();
}

}  // namespace kickabout
