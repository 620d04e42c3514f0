#pragma once

#include <list>

#include "client/session/autopilot.hpp"
#include "client/session/session.hpp"
#include "server/lobby/lobby.hpp"
#include "shared/net/memory_network.hpp"
#include "tests/support/stages.hpp"

namespace kickabout {

// A real session, played by a bot or by `keys`.
class TestClient final : public Autopilot {
public:
    TestClient(std::unique_ptr<Transport> link, const Join& join, Time now, std::uint32_t seed);

    Input input_for(const Visit& visit, int local_player) override;
    void predicted(const Visit&, const World& world) override { on_predicted(world); }
    void confirmed(const Visit&, const World& world) override { on_confirmed(world); }

    Visit& visit() const;
    const Player& me() const { return visit().world().players()[visit().room().seats.at(0)]; }

    std::optional<Input> keys;  // its action is cleared once it has been sent
    std::function<void(const World&)> on_predicted = [](const World&) {}, on_confirmed = on_predicted;
    bool frozen = false;
    std::unique_ptr<Transport> transport;
    Session session;
};

// A real lobby and its clients, on a simulated clock.
class TestNetwork {
public:
    explicit TestNetwork(const LobbySettings& settings = {}, const Catalogue& catalogue = shipped());

    TestClient& join(const RoomRequest& request, const LinkFaults& faults = {},
                     std::vector<Profile> players = {{"Ann"}});
    // One tick of the server, then one frame of each client.
    void tick();
    void run(double seconds);
    // Returns whether it came true in time.
    bool run_until(const std::function<bool()>& done, double seconds);

    const World& world() const { return lobby.rooms().front().world(); }

    Time now{std::chrono::hours(1)};
    std::function<void()> after_server_tick = [] {};
    MemoryNetwork network;
    std::unique_ptr<Transport> server_transport;
    Lobby lobby;
    std::list<TestClient> clients;
};

inline const RoomRequest football{.mode = Mode::football};
inline const RoomRequest football_without_bots{.mode = Mode::football, .bots = std::nullopt};

}  // namespace kickabout
