#pragma once

#include "shared/protocol/room_messages.hpp"

// What a link says about a room. A link that the game makes joins that very room, or one of its kind, and
// never opens another under its name.
namespace kickabout {

// Gives the mode in a name of the kind that the server gives its own rooms, such as "castle-2".
std::optional<Mode> mode_in_room_name(const std::string& name);

// Makes what follows the '#' in a link to a room, given the tokens that stand for its password and its
// server's. Either may be empty, and so may the result.
std::string invite_for(const std::string& room, const std::string& room_token,
                       const std::string& server_token);
// Fills in a request and the server's password from `invite`. Throws a UsageError if it has been cut or
// garbled.
void take_invite(std::string_view invite, RoomRequest& request, std::string& password);

// Makes all of a page's link from its '?' on. The request's `invite` is the room's token.
std::string link_tail_for(const RoomRequest& room, bool to_watch, const std::string& server_token = {});

}  // namespace kickabout
