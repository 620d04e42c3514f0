#include <gmock/gmock.h>

#include "shared/protocol/codec.hpp"
#include "tests/support/test_network.hpp"

namespace kickabout {

using testing::HasSubstr;

TEST(Lobby, OpensAsManyRoomsAsPlayersNeed) {
    TestNetwork net;
    for (int player = 0; player < 5; ++player) net.join(football);
    net.join({.mode = Mode::football, .team_size = 3});
    net.run(1);
    std::vector<int> free_seats;
    for (const Room& room : net.lobby.rooms()) free_seats.push_back(room.free_seats());
    EXPECT_THAT(free_seats, testing::ElementsAre(0, 0, 1, 5));
}

TEST(Lobby, NamedRoomsAreJoinedByNameUntilFull) {
    TestNetwork net;
    net.join(football);
    for (int player = 0; player < 3; ++player) net.join({.mode = Mode::football, .room = "Café"});
    net.run(1);
    EXPECT_EQ(std::next(net.clients.begin(), 2)->visit().room().room, "Café");
    EXPECT_THAT(net.clients.back().session.failure(), HasSubstr("'Café' is full"));
}

TEST(Lobby, APersonTakesABotsSeatMidMatchAndHandsItBack) {
    TestNetwork net;
    TestClient& first = net.join(football, {}, {{"Ann", "japan"}});
    net.run(30);
    EXPECT_TRUE(first.visit().roster().seats[1].bot);
    const auto ticks_left = [&] {
        return std::get<Football>(net.world().mode)
            .ticks_left(net.world(), first.visit().stage().rules.football);
    };
    const int before = ticks_left();

    TestClient& second = net.join(football, {}, {{"Ann", "japan"}});
    net.run(1);
    EXPECT_EQ(first.visit().roster().seats[1], (RosterEntry{{"Ann 2", "japan"}, false}));
    EXPECT_LE(ticks_left(), before);

    second.session.leave();
    net.run(0.2);
    EXPECT_EQ(second.session.state(), Session::State::left);
    EXPECT_TRUE(first.visit().roster().seats[1].bot);
    first.session.leave();
    net.run(0.2);
    EXPECT_TRUE(net.lobby.rooms().empty());
    EXPECT_TRUE(net.lobby.idle());
}

TEST(Lobby, AConnectionHoldsNoSeatOrSeveral) {
    TestNetwork net;
    TestClient& couch = net.join({.mode = Mode::football, .team_size = 2}, {}, {{"A"}, {"B"}, {"C"}});
    TestClient& spectator = net.join(football, {}, {});
    net.run(15);
    EXPECT_THAT(couch.visit().room().seats, testing::ElementsAre(0, 1, 2));
    EXPECT_EQ(spectator.session.state(), Session::State::in_room);
    EXPECT_EQ(spectator.visit().confirmed().tick, net.world().tick);
}

TEST(Lobby, AloneWithoutBotsIsAWarmUp) {
    TestNetwork net;
    TestClient& client = net.join(football_without_bots);
    net.run(10);
    EXPECT_EQ(client.visit().world().phase, Phase::warmup);
}

TEST(Lobby, AFullServerSaysSo) {
    TestNetwork net({.max_players = 1});
    net.join(football);
    TestClient& late = net.join(football);
    net.run(1);
    EXPECT_THAT(late.session.failure(), HasSubstr("the server is full"));
}

TEST(Lobby, AnUnknownMapListsTheOnesThereAre) {
    TestNetwork net;
    TestClient& client = net.join({.mode = Mode::football, .map = "wembly"});
    net.run(1);
    EXPECT_THAT(client.session.failure(), testing::AllOf(HasSubstr("'wembly'"), HasSubstr("stadium")));
    EXPECT_TRUE(net.lobby.rooms().empty());
}

TEST(Lobby, AnotherProtocolVersionIsToldWhichItNeeds) {
    TestNetwork net;
    const auto stranger = net.network.connect({}, net.now);
    stranger->send(0, Channel::control, encoded(Hello{999}));
    stranger->send(0, Channel::control, Bytes{77, 1, 2, 3});
    net.run(0.1);
    std::vector<std::string> reasons;
    stranger->receive(net.now, [&](const Arrival& arrival) {
        if (ServerMessage message; decode(arrival.bytes, message))
            reasons.push_back(std::get<Goodbye>(message).reason);
    });
    EXPECT_THAT(reasons, testing::ElementsAre(
                             HasSubstr("needs protocol version " + std::to_string(protocol_version))));
}

TEST(Lobby, ClosingTellsTheClients) {
    TestNetwork net;
    TestClient& client = net.join(football, {.lag_ms = 100});
    net.run(1);
    net.lobby.close("the server is shutting down");
    net.run(0.5);
    EXPECT_THAT(client.session.failure(), HasSubstr("shutting down"));
    EXPECT_TRUE(net.lobby.idle());
}

TEST(Lobby, ASilentClientLosesItsSeat) {
    TestNetwork net;
    TestClient& client = net.join(football);
    net.run(1);
    client.frozen = true;
    net.run(to_seconds(silence_limit) - 1);
    EXPECT_EQ(net.lobby.rooms().size(), 1U);
    net.run(2);
    EXPECT_TRUE(net.lobby.rooms().empty());
}

}  // namespace kickabout
