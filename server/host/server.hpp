#pragma once

#include <atomic>
#include <mutex>

#include "server/lobby/lobby.hpp"
#include "shared/net/enet_transport.hpp"

namespace kickabout {

// A lobby on a real socket and a real clock.
class Server {
public:
    // Throws if the address can't be had.
    Server(Address address, int max_players, const Catalogue& catalogue);

    Address address() const { return transport_->local_address(); }

    // Ticks at 60 Hz until `stop` is set, then tells the clients and returns.
    void run(const std::atomic<bool>& stop);

    // From any thread: has `task` done between two ticks.
    void post(std::function<void(Lobby&)> task);

private:
    void tick_on_time();

    std::unique_ptr<EnetTransport> transport_;
    Lobby lobby_;
    Time next_tick_;
    std::mutex tasks_mutex_;
    std::vector<std::function<void(Lobby&)>> tasks_;
};

}  // namespace kickabout
