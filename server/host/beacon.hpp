#pragma once

#include "server/lobby/lobby.hpp"
#include "shared/net/udp_socket.hpp"

namespace kickabout {

// Answers the clients that are looking for servers.
class Beacon {
public:
    // Answers go out from `game_socket`, so that they come from the address to join.
    Beacon(const Lobby& lobby, Address bound, int game_socket);

    // Nothing if the discovery port could not be had, which has been logged.
    const std::optional<UdpSocket>& socket() const { return socket_; }
    void tick();
    void answer(Address from, const ServerQuery& query);

private:
    const Lobby& lobby_;
    int game_socket_;
    std::uint32_t instance_;
    std::optional<UdpSocket> socket_;
    int answers_left_ = 0;  // this tick
};

}  // namespace kickabout
