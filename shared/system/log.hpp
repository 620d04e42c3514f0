#pragma once

#include <string_view>

// One line of plain text on standard error, whatever it is given. Safe from any thread.
namespace kickabout {

void log_info(std::string_view line);
void log_warning(std::string_view line);

// For programs whose users don't want a running commentary.
void log_only_warnings();

// From now on a stuck reader costs lines and not time, and a flood is cut off and counted.
// Call it before starting any thread.
void log_in_background();

}  // namespace kickabout
