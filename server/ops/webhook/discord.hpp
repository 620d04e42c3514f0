#pragma once

#include <deque>

#include "server/events/events.hpp"
#include "server/ops/links.hpp"

namespace kickabout {

// A line of a Discord message, in which no name or chat can mention anyone or change the layout. Empty for an
// event that is not posted.
std::string discord_line(const ServerEvent& event, const Links& links);

// The body of one message, with as many lines as it has room for. It takes them off the queue.
std::string take_discord_message(std::deque<std::string>& lines);

}  // namespace kickabout
