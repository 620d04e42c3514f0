#pragma once

#include <string_view>

// These write one line of plain text to standard error, whatever they are given. Any thread may call them.
namespace kickabout {

void log_info(std::string_view line);
void log_warning(std::string_view line);

// Call this in programs whose users don't want a running commentary.
void log_only_warnings();

// From now on a stuck reader costs lines and not time, and a flood is cut off and counted.
// Call it before starting any thread.
void log_in_background();

}  // namespace kickabout
