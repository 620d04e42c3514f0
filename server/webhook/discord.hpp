#pragma once

#include "server/events/events.hpp"
#include "server/pages/links.hpp"

// What Discord is sent. In none of it can a name or a line of chat mention anyone, or change the layout.
namespace kickabout {

// Makes the JSON of a card that shows the result.
std::string discord_card(const MatchResult& result, WallTime ended, const Links& links);
// Adds `card` to a message's cards, or returns false if there is no room for it.
bool add_discord_card(std::string& cards, const std::string& card);
// Makes the body of the post.
std::string discord_message_of_cards(const std::string& cards);

// Makes a line of a message, for any other event. It is empty for one that Discord is never sent.
std::string discord_line(const ServerEvent& event);
// Adds `line` to a message's content, or returns false if there is no room for it.
bool add_discord_line(std::string& content, const std::string& line);
// Makes the body of the post.
std::string discord_message(const std::string& content);

}  // namespace kickabout
