#include <gmock/gmock.h>

#include "tests/support/custom_content.hpp"
#include "tests/support/test_network.hpp"

namespace kickabout {

using testing::ElementsAre;
using testing::HasSubstr;

using Reload = CustomContent;

TEST_F(Reload, ARoomsNewPasswordHoldsAtOnceAndThrowsNobodyOut) {
    TestNetwork net({.rooms = {{.room = "Cup", .password = "old"}}});
    TestClient& inside = net.join({.room = "Cup", .password = "old"});
    net.run(5);
    const Epoch epoch = inside.replica().room().epoch;
    net.lobby.configure({.rooms = {{.room = "Cup", .password = "new"}}});
    TestClient &stale = net.join({.room = "Cup", .password = "old"}),
               &fresh = net.join({.room = "Cup", .password = "new"});
    net.run(1);
    EXPECT_THAT(stale.failure(), HasSubstr("wrong password"));
    EXPECT_EQ(fresh.replica().room().room, "Cup");
    EXPECT_EQ(inside.replica().room().epoch, epoch);
}

TEST_F(Reload, NewRulesWaitForTheNextMatch) {
    write("mine.toml", "mode = 'football'\n[match]\nseconds = 20\n");
    TestNetwork net({}, load());
    int results = 0;
    net.on_result = [&](const MatchResult&) { ++results; };
    TestClient& ann = net.join({.rules = "mine"});
    const auto seconds = [&] { return ann.replica().stage().rules.football.seconds; };
    net.run(5);
    write("mine.toml", "mode = 'football'\n[match]\nseconds = 99\n");
    net.lobby.reload(ServerContent(load()));
    EXPECT_THAT(net.lobby.rooms_to_change(), ElementsAre("football-1"));
    ASSERT_TRUE(net.run_until([&] { return results == 1; }, 600));
    net.run(1);
    EXPECT_EQ(seconds(), 20);
    ASSERT_TRUE(net.run_until([&] { return net.world().phase != Phase::over; }, 60));
    net.run(1);
    EXPECT_EQ(seconds(), 99);
    EXPECT_THAT(net.lobby.rooms_to_change(), testing::IsEmpty());
}

TEST_F(Reload, AnOpenRoomTakesANewSizeBotsAndEvenMode) {
    TestNetwork net({.rooms = {{.team_size = 2, .room = "Cup"}}});
    TestClient &couch = net.join({.room = "Cup"}, {}, {{"A"}, {"B"}}), &late = net.join({.room = "Cup"});
    net.run(1);
    net.lobby.configure({.rooms = {{.team_size = 1, .room = "Cup", .bots = std::nullopt}}});
    net.run(1);
    EXPECT_THAT(couch.seats(), ElementsAre(0, 1));
    EXPECT_THAT(late.seats(), ElementsAre());
    net.lobby.configure({.rooms = {{.mode = Mode::castle, .room = "Cup"}}});
    net.run(0.5);
    EXPECT_EQ(late.replica().stage().mode, Mode::castle);
    EXPECT_THAT(late.seats(), ElementsAre(2));
}

TEST_F(Reload, ASeriesStaysOnItsMapAndKeepsItsPoints) {
    write("mine.toml", "mode = 'castle'\n[race]\nseconds = 100\n");
    TestNetwork net({}, load());
    TestClient& ann = net.join({.rules = "mine"});
    ASSERT_TRUE(
        net.run_until([&] { return ann.session.replica() && ann.replica().room().map == "castle-2"; }, 60));
    write("mine.toml", "mode = 'castle'\n[race]\nseconds = 99\n");
    net.lobby.reload(ServerContent(load()));
    net.run(1);
    EXPECT_EQ(ann.replica().stage().rules.castle.seconds, 99);
    EXPECT_EQ(ann.replica().room().map, "castle-2");
    EXPECT_EQ(std::get<Castle>(net.world().mode).racers[0].points, 10);
}

TEST_F(Reload, AShorterIdleTimeReachesTheOpenRooms) {
    TestNetwork net;
    TestClient& idler = net.join({.room = "r"});
    idler.keys = Input{};
    net.join({.room = "r"});
    TestClient& next = net.join({.room = "r"});
    net.run(1);
    net.lobby.configure({.idle_seconds = 5});
    net.run(30);
    EXPECT_THAT(next.seats(), ElementsAre(0));
}

}  // namespace kickabout
