#include "tests/support/test_network.hpp"

#include "shared/system/log.hpp"

namespace kickabout {

TestClient::TestClient(std::unique_ptr<Transport> link, const Join& join, Time now, std::uint32_t seed)
    : Autopilot(seed),
      transport(std::move(link)),
      session({"the test server", join}, *transport, *this, now) {}

Input TestClient::input_for(const Visit& visit, int local_player) {
    return keys ? *std::exchange(keys, keys->held()) : Autopilot::input_for(visit, local_player);
}

Visit& TestClient::visit() const {
    if (!session.visit()) throw std::runtime_error("the client is not in a room: " + session.failure());
    return *session.visit();
}

TestNetwork::TestNetwork(const LobbySettings& settings, const Catalogue& catalogue)
    : network(settings.seed),
      server_transport(network.listen()),
      lobby(settings, catalogue, *server_transport) {
    log_only_warnings();
}

TestClient& TestNetwork::join(const RoomRequest& request, const LinkFaults& faults,
                              std::vector<Profile> players) {
    return clients.emplace_back(network.connect(faults, now), Join{std::move(players), request}, now,
                                clients.size());
}

void TestNetwork::tick() {
    lobby.tick(now);
    after_server_tick();
    now += tick_length / 2;
    for (TestClient& client : clients) {
        if (!client.frozen) client.session.update(now);
    }
    now += tick_length - tick_length / 2;
}

void TestNetwork::run(double seconds) {
    run_until([] { return false; }, seconds);
}

bool TestNetwork::run_until(const std::function<bool()>& done, double seconds) {
    for (int ticks = 0; ticks < seconds * ticks_per_second && !done(); ++ticks) tick();
    return done();
}

}  // namespace kickabout
