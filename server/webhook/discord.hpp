#pragma once

#include "server/events/events.hpp"
#include "server/pages/links.hpp"

namespace kickabout {

// A line of a Discord message, in which no name or chat can mention anyone or change the layout. Empty for an
// event that is not posted.
std::string discord_line(const ServerEvent& event, const Links& links);

// Adds it to the lines of a message, or returns false if that has no room for it.
bool add_discord_line(std::string& content, const std::string& line);
// The body of the post.
std::string discord_message(const std::string& content);

}  // namespace kickabout
