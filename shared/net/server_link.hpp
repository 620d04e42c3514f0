#pragma once

#include "shared/net/address.hpp"

namespace kickabout {

// A server, and maybe one of its rooms.
struct ServerLink {
    HostAndPort server;
    std::string room;
    std::string invite;  // room_link.hpp says what it holds.

    // Reads kickabout://HOST[:PORT][/ROOM], and whatever else a friend may paste: a bare address, one with
    // another scheme, or a browser's invite link. Throws a UsageError.
    static ServerLink parse(std::string_view text);
    std::string to_string() const;
};

}  // namespace kickabout
