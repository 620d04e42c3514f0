#pragma once

#include "shared/content/rules_file.hpp"

namespace kickabout {

// The football that rules files were first written for. Each mode but football has its own rules as its base.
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
    std::size_t file = 0;  // an index into the headings
    std::string base;      // the name that its `based-on` spells
    std::string trouble;   // why its `based-on` can't be followed, if it can't
};

// The files in their given order, except that each comes after the files that it is based on.
std::vector<RulesStep> order_by_base(const std::vector<RulesHeading>& files);

}  // namespace kickabout
