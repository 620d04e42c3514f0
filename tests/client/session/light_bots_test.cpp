#include <gmock/gmock.h>

#include "client/session/light_pilot.hpp"
#include "tests/support/test_network.hpp"

namespace kickabout {
namespace {

struct Busyness {
    int key_changes = 0, goals = 0;
};

template <class Pilot>
Busyness of_a_full_room(bool predict) {
    TestNetwork net;
    SnapshotReader::Shortcuts shortcuts;
    SessionSettings settings = player("Bot", {.mode = Mode::football, .team_size = 4, .bots = std::nullopt});
    settings.predict = predict;
    settings.shortcuts = &shortcuts;
    std::list<Pilot> pilots;
    std::list<Session> sessions;
    for (int seat = 0; seat < 8; ++seat) {
        settings.identity = KeyPair::random();
        sessions.emplace_back(
            settings, [&](Time at) { return net.network.connect({}, at); }, pilots.emplace_back(seat),
            net.now);
    }
    Busyness busyness;
    net.on_event = [&](const ServerEvent& event) {
        busyness.goals += std::holds_alternative<GoalScored>(event);
    };
    World last;
    net.after_server_tick = [&] {
        for (Session& session : sessions) session.update(net.now);
        if (net.lobby.rooms().empty()) return;
        for (int seat = 0; seat < 8; ++seat)
            busyness.key_changes +=
                net.world().all_players[seat].input != last.all_players[seat].input.held();
        last = net.world();
    };
    net.run(120);
    for (const Session& session : sessions) EXPECT_EQ(session.stats().divergences, 0);
    return busyness;
}

TEST(LightBots, KeepARoomAsBusyAsBotsThatThink) {
    const Busyness light = of_a_full_room<LightPilot>(false), full = of_a_full_room<Autopilot>(true);
    EXPECT_THAT(1.0 * light.key_changes / full.key_changes, testing::DoubleNear(1.05, 0.15));
    EXPECT_GT(light.goals, 0);
}

}  // namespace

}  // namespace kickabout
