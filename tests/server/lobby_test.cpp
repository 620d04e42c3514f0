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
    for (const Room& room : net.lobby.rooms()) free_seats.push_back(room.summary().seating.free_seats());
    EXPECT_THAT(free_seats, testing::ElementsAre(0, 0, 1, 5));
}

TEST(Lobby, APersonTakesABotsSeatMidMatchAndHandsItBack) {
    TestNetwork net;
    TestClient& first = net.join(football, {}, {{"Ann", "japan"}});
    net.run(30);
    EXPECT_TRUE(first.replica().roster().seats[1].bot);
    const auto ticks_left = [&] {
        return std::get<Football>(net.world().mode)
            .ticks_left(net.world(), first.replica().stage().rules.football);
    };
    const int before = ticks_left();

    TestClient& second = net.join(football, {}, {{"Ann", "japan"}});
    net.run(1);
    EXPECT_EQ(first.replica().roster().seats[1], (RosterEntry{{"Ann 2", "japan"}, false}));
    EXPECT_LE(ticks_left(), before);

    second.session.leave();
    net.run(0.2);
    EXPECT_EQ(second.session.state(), Session::State::left);
    EXPECT_TRUE(first.replica().roster().seats[1].bot);
    first.session.leave();
    net.run(0.2);
    EXPECT_TRUE(net.lobby.rooms().empty());
    EXPECT_TRUE(net.lobby.idle());
}

TEST(Lobby, AConnectionHoldsNoSeatOrSeveral) {
    TestNetwork net;
    TestClient& couch = net.join({.mode = Mode::football, .team_size = 2}, {}, {{"A"}, {"B"}, {"C"}});
    TestClient& spectator = net.join_with(player("Sam", football, SeatChoice::watch));
    net.run(15);
    EXPECT_THAT(couch.replica().room().seats, testing::ElementsAre(0, 1, 2));
    EXPECT_TRUE(spectator.seats().empty());
    EXPECT_EQ(spectator.replica().confirmed().tick, net.world().tick);
}

TEST(Lobby, AloneWithoutBotsIsAWarmUp) {
    TestNetwork net;
    TestClient& client = net.join(football_without_bots);
    net.run(10);
    EXPECT_EQ(client.replica().world().phase, Phase::warmup);
}

TEST(Lobby, AFullServerSaysSo) {
    TestNetwork net({.max_players = 1});
    net.join(football);
    TestClient& late = net.join(football);
    net.run(1);
    EXPECT_THAT(late.failure(), HasSubstr("the server is full"));
}

TEST(Lobby, AnUnknownMapListsTheOnesThereAre) {
    TestNetwork net;
    TestClient& client = net.join({.mode = Mode::football, .map = "wembly"});
    net.run(1);
    EXPECT_THAT(client.failure(), testing::AllOf(HasSubstr("'wembly'"), HasSubstr("stadium")));
    EXPECT_TRUE(net.lobby.rooms().empty());
}

TEST(Lobby, AnotherProtocolVersionIsToldWhichItNeeds) {
    TestNetwork net;
    const auto stranger = net.network.connect({}, net.now);
    stranger->send(0, Channel::control, encoded(Hello{999}));
    stranger->send(0, Channel::control, Bytes{77, 1, 2, 3});
    net.run(0.1);
    std::vector<std::string> reasons;
    stranger->receive(net.now, [&](const TransportEvent& event) {
        if (Opening message; decode(event.bytes, message))
            reasons.push_back(std::get<Goodbye>(message).reason);
    });
    EXPECT_THAT(reasons, testing::ElementsAre(
                             HasSubstr("needs protocol version " + std::to_string(protocol_version))));
}

TEST(Lobby, ClosingTellsTheClients) {
    TestNetwork net;
    TestClient& client = net.join(football, {.lag_ms = 100});
    net.run(1);
    net.lobby.close();
    net.run(0.5);
    EXPECT_THAT(client.failure(), HasSubstr("shutting down"));
    EXPECT_TRUE(net.lobby.idle());
}

TEST(Lobby, DrainingAdmitsNobodyAndLetsAMatchFinish) {
    TestNetwork net;
    TestClient &playing = net.join(football), &chatting = net.join({});
    net.run(5);
    net.lobby.drain();
    TestClient& late = net.join(football);
    net.run(1);
    EXPECT_THAT(late.failure(), HasSubstr("shutting down"));
    EXPECT_THAT(chatting.failure(), HasSubstr("shutting down"));
    ASSERT_TRUE(net.run_until([&] { return playing.session.ended(); }, 600));
    EXPECT_EQ(playing.replica().confirmed().phase, Phase::over);
    EXPECT_TRUE(net.lobby.idle());
}

TEST(Lobby, APauseStopsTheRoomAndLosesNobody) {
    TestNetwork net;
    TestClient& client = net.join(football);
    net.run(5);
    const Tick stopped = net.world().tick;
    net.lobby.set_paused(true);
    client.session.pause();
    net.run(90);
    EXPECT_EQ(net.world().tick, stopped);
    net.lobby.set_paused(false);
    net.run(1);
    EXPECT_NEAR(client.replica().world().tick, stopped + 60, 4);
    EXPECT_EQ(client.session.stats().reconnects, 0);
}

TEST(Lobby, ADoorLeadsToItsRoomAndTheClubhouseIsStillThere) {
    TestNetwork net;
    TestClient& client = net.join({}, {.lag_ms = 100});
    client.keys = Input{};
    net.run(2);
    const MapEntry& clubhouse = *shipped().find_map("clubhouse");
    const auto& [marker, exit] = *clubhouse.exits.begin();
    put(const_cast<World&>(net.world()).players()[0],
        client.replica().stage().level.markers[marker].box.centre());
    net.run(1);
    EXPECT_EQ(client.replica().stage().mode, exit.destination.mode);
    client.session.change_room({});
    net.run(1);
    EXPECT_EQ(client.replica().room().map, "clubhouse");
    EXPECT_EQ(net.lobby.rooms().size(), 1U);
}

TEST(Lobby, ACastleMovesOnKeepsThePointsAndReportsTheTime) {
    TestNetwork net;
    std::vector<MatchResult> results;
    net.on_result = [&](const MatchResult& result) { results.push_back(result); };
    const SessionSettings ann = player("Ann", {.mode = Mode::castle});
    TestClient& client = net.join_with(ann, {.lag_ms = 100});
    ASSERT_TRUE(net.run_until(
        [&] { return client.session.replica() && client.replica().room().map == "castle-2"; }, 60));
    EXPECT_EQ(std::get<Castle>(client.replica().confirmed().mode).racers[0].points, 10);
    ASSERT_EQ(results.size(), 1U);
    EXPECT_EQ(results[0].map, "castle-1");
    EXPECT_EQ(results[0].entries.at(0).key, ann.identity.public_key);
    EXPECT_GT(results[0].entries.at(0).score, 60);
}

}  // namespace kickabout
