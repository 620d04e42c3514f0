#include <random>

#include "client/hosting/local_server.hpp"
#include "server/lobby/lobby.hpp"
#include "shared/net/memory_network.hpp"

namespace kickabout {
namespace {

class MemoryRoute final : public Route {
public:
    MemoryRoute(MemoryNetwork& network, const LinkFaults& faults) : network_(network), faults_(faults) {}

    std::shared_ptr<Transport> dial(Time now) override { return network_.connect(faults_, now); }

    bool set_faults(const LinkFaults& faults) override {
        network_.faults_of(network_.newest_client()) = faults_ = faults;
        return true;
    }

private:
    MemoryNetwork& network_;
    LinkFaults faults_;
};

// The game waits for as long as its tab is hidden.
LobbySettings settings_for(const std::optional<PublicKey>& host) {
    LobbySettings settings{.seat_held_for = Duration::max(), .seed = std::random_device{}()};
    settings.host_key = host;
    return settings;
}

}  // namespace

struct LocalServer::Running {
    Running(const Catalogue& catalogue, const std::optional<PublicKey>& host)
        : lobby(settings_for(host), ServerContent(catalogue), KeyPair::random(), *transport) {}

    MemoryNetwork network;
    std::unique_ptr<Transport> transport = network.listen();
    Lobby lobby;
    Time next_tick;
};

LocalServer::LocalServer(const Catalogue& catalogue, const std::optional<Hosting>&,
                         const std::optional<PublicKey>& host)
    : running_(std::make_unique<Running>(catalogue, host)) {}

LocalServer::~LocalServer() = default;

std::unique_ptr<Route> LocalServer::route(const LinkFaults& faults) {
    return std::make_unique<MemoryRoute>(running_->network, faults);
}

void LocalServer::update(Time now) {
    // If the server is further behind, as after a time in a hidden tab, it drops the lost ticks.
    constexpr Duration max_catch_up = std::chrono::milliseconds(250);
    Time& next_tick = running_->next_tick;
    if (now - next_tick > max_catch_up) next_tick = now;
    for (; next_tick <= now; next_tick += tick_length) running_->lobby.tick(next_tick);
}

void LocalServer::reload(const Catalogue& catalogue) {
    running_->lobby.reload(ServerContent(catalogue));
}

void LocalServer::set_paused(bool paused) {
    running_->lobby.set_paused(paused);
}

}  // namespace kickabout
