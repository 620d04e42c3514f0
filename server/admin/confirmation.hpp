#pragma once

#include "shared/protocol/command_line.hpp"
#include "shared/system/platform.hpp"
#include "shared/system/program.hpp"
#include "shared/system/text.hpp"

// How the console and `kickabout-server admin` ask before a command that can't be undone.
namespace kickabout {

inline constexpr const char *question_to_confirm = "Go ahead? [y/N] ", *not_confirmed = "nothing was done";

// A script has nobody to ask. A line that is no command is left for the server to refuse.
inline bool needs_confirming(const std::string& line) try {
    return standard_input_is_a_terminal() &&
           about(parse_command(line, false).command).has(command::asks_first);
} catch (const UsageError&) {
    return false;
}

inline bool confirms(const std::string& answer) {
    const std::string word = lowered(std::string(trimmed(answer)));
    return word == "y" || word == "yes";
}

}  // namespace kickabout
