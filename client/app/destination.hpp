#pragma once

#include "client/hosting/local_server.hpp"
#include "client/session/session.hpp"

namespace kickabout {

// Where to play. With neither a server nor hosting, it is alone on this machine.
struct Destination {
    std::optional<HostAndPort> server;
    std::optional<Hosting> hosting;
    RoomRequest request;
    SeatChoice seat_choice = SeatChoice::play;
    std::string password;
    bool trust_new_key = false;
    bool from_flags = false;
};

// Why the player is back at the title, and where they were trying to go.
struct FailedConnection {
    Failure failure;
    Destination destination;
};

}  // namespace kickabout
