#pragma once

#include "shared/content/rules_file.hpp"

namespace kickabout {

// Football's rules files build on these rules by default. Every other mode has its own rules as its base.
inline constexpr std::string_view classic_rules = "classic";

// What a rules file says about itself, apart from its rules.
struct RulesHeading {
    std::string name, title;
    Mode mode = Mode::football;
    std::optional<std::string> based_on;
};

// Throws a ContentError.
RulesHeading read_heading(const TomlTable& file, const std::string& name);

struct RulesStep {
    std::size_t file = 0;  // This is an index into the headings.
    std::string base;      // This is the name that the file's `based-on` spells.
    std::string trouble;   // This says why `based-on` can't be followed, if it can't.
};

// Returns the files in their given order, except that each comes after the files that it is based on.
std::vector<RulesStep> order_by_base(const std::vector<RulesHeading>& files);

}  // namespace kickabout
