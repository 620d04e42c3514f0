#pragma once

#include "client/session/session.hpp"

namespace kickabout {

struct Hosting {
    std::string name, password;
};

// Where to play. With neither a server nor hosting, it is alone on this machine.
struct Destination {
    std::optional<HostAndPort> server;
    std::optional<Hosting> hosting;
    RoomRequest request;
    Wish wish = Wish::play;
    std::string password;
    bool trust_new_key = false;
    bool from_flags = false;
};

// Why the player is back at the title, and where they were trying to go.
struct Setback {
    Failure failure;
    Destination destination;
};

}  // namespace kickabout
