#pragma once

#include "shared/formats/toml_table.hpp"
#include "shared/sim/stage.hpp"

namespace kickabout {

struct RulesEntry {
    std::filesystem::path file;
    Mode mode = Mode::football;
    Rules rules;
    std::string title;
    bool rated = true;  // Matches under these rules count in the league table.
};

// Returns whether the file has a mode, or a section of any mode's rules.
bool holds_rules(const TomlTable& file);

Mode read_mode(const TomlTable& file);

// A rule that the file leaves out keeps its value in `base`. If `base` is null, all rules are required.
// Throws ContentError.
Rules read_rules(const TomlTable& file, Mode mode, const Rules* base);

}  // namespace kickabout
