#pragma once

#include "server/events/events.hpp"

namespace kickabout {

// Writes a line for each event that a host would want to read.
void log_event(const ServerEvent& event);

}  // namespace kickabout
