#pragma once

#include "server/events/events.hpp"
#include "server/pages/links.hpp"

namespace kickabout {

// Makes a line of a Discord message, in which no name or chat can mention anyone or change the layout. The
// line is empty for an event that is not posted.
std::string discord_line(const ServerEvent& event, const Links& links);

// Adds `line` to a message's content, or returns false if there is no room for it.
bool add_discord_line(std::string& content, const std::string& line);
// Makes the body of the post.
std::string discord_message(const std::string& content);

}  // namespace kickabout
