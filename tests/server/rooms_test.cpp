#include <gmock/gmock.h>

#include "tests/support/custom_content.hpp"
#include "tests/support/test_network.hpp"

namespace kickabout {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using Rooms = CustomContent;

TEST_F(Rooms, ALockedRoomTakesItsPasswordAndIsLeftOutOfQuickMatch) {
    TestNetwork net;
    net.join({.mode = Mode::football, .team_size = 2, .room = "Café", .password = "olé"});
    net.run(1);
    TestClient &right = net.join({.room = "café", .password = "olé"}),
               &wrong = net.join({.room = "Café", .password = "ole"});
    TestClient &none = net.join({.room = "Café"}), &quick = net.join(football);
    net.run(1);
    EXPECT_EQ(right.replica().room().room, "Café");
    EXPECT_THAT(wrong.failure(), HasSubstr("wrong password for the room 'Café'"));
    EXPECT_EQ(none.session.failure().cause, Failure::Cause::password);
    EXPECT_TRUE(none.session.failure().of_room);
    EXPECT_EQ(quick.replica().room().room, "football-1");
}

TEST_F(Rooms, TheHostsOwnRoomIsListedWhileEmptyAndOpensAsDescribed) {
    TestNetwork net({.rooms = {{.team_size = 3, .room = "Roof", .map = "rooftop", .rules = "fast"}}});
    TestClient& client = net.join({});
    net.run(1);
    client.session.ask(ListRooms{});
    net.run(0.1);
    EXPECT_THAT(client.listing.rooms,
                Contains(RoomListing::Room{"Roof", Mode::football, "rooftop", "fast", 6}));
    client.session.change_room({.mode = Mode::castle, .room = "roof"});
    net.run(1);
    EXPECT_EQ(client.replica().room().map, "rooftop-3v3");
    EXPECT_EQ(client.replica().stage().seats, 6);
}

TEST_F(Rooms, AGameHostedFromTheMenuWarmsUpUntilSomeoneMoves) {
    TestNetwork net({.host_key = PublicKey{}});
    TestClient& host = net.join(football);
    host.keys = Input{};
    net.run(10);
    EXPECT_EQ(net.world().phase, Phase::warmup);
    host.keys = Input{.move_x = 1};
    net.run(1);
    EXPECT_EQ(net.world().phase, Phase::countdown);
    EXPECT_TRUE(host.replica().roster().seats[1].bot);
}

TEST_F(Rooms, RulesAloneChooseTheirMode) {
    TestNetwork net;
    const TestClient& client = net.join({.rules = "space"});
    net.run(1);
    EXPECT_EQ(client.replica().stage().mode, Mode::ball_pit);
}

TEST_F(Rooms, QuickMatchSpreadsPeopleAndTeamsCanBeChosen) {
    TestNetwork net;
    const RoomRequest pairs{.mode = Mode::football, .team_size = 2};
    TestClient &ann = net.join(pairs), &bob = net.join(pairs),
               &cat = net.join_with(player("Cat", pairs, SeatChoice::right_team));
    net.run(1);
    EXPECT_THAT((std::array{ann.seats()[0], bob.seats()[0], cat.seats()[0]}), ElementsAre(0, 1, 3));
    ann.type("/right");
    bob.type("/left");
    net.run(1);
    EXPECT_THAT(ann.refusals, ElementsAre("that team is full"));
    EXPECT_THAT((std::array{ann.seats()[0], bob.seats()[0]}), ElementsAre(0, 2));
    EXPECT_TRUE(ann.replica().roster().seats[1].bot);
}

TEST_F(Rooms, TwelveFriendsAllGetToPlayAsTheLosersMakeWay) {
    write("short.toml", "mode = 'football'\n[match]\nseconds = 10\n");
    TestNetwork net({}, load());
    std::vector<MatchResult> results;
    net.on_result = [&](const MatchResult& result) { results.push_back(result); };
    for (int index = 0; index < 12; ++index) net.join({.team_size = 4, .room = "party", .rules = "short"});
    ASSERT_TRUE(net.run_until([&] { return results.size() == 2; }, 900));
    std::set<std::string> first, second, winners;
    const int top = std::ranges::max(results[0].entries, {}, &MatchResult::Entry::score).score;
    for (const auto& entry : results[0].entries) (entry.score == top ? winners : first).insert(entry.name);
    for (const auto& entry : results[1].entries) second.insert(entry.name);
    EXPECT_THAT(second, testing::IsSupersetOf(winners));
    second.merge(first);
    EXPECT_EQ(second.size(), 12U);
}

TEST_F(Rooms, AnIdlePlayerMakesWayOnlyForSomeoneWhoWaits) {
    TestNetwork net({.idle_seconds = 10});
    const RoomRequest room{.room = "r"};
    TestClient &idler = net.join(room), &busy = net.join(room),
               &next = net.join_with(player("Cat", room, SeatChoice::watch));
    idler.keys = Input{};
    net.run(60);
    EXPECT_THAT(idler.seats(), ElementsAre(0));
    next.type("/play");
    net.run(1);
    EXPECT_THAT(idler.seats(), IsEmpty());
    EXPECT_THAT(idler.chat_texts(), ElementsAre(HasSubstr("idle")));
    EXPECT_THAT(next.seats(), ElementsAre(0));
    EXPECT_THAT(busy.seats(), ElementsAre(1));
}

TEST_F(Rooms, ALocalPlayerCanBeAddedWhileThereIsASeat) {
    TestNetwork net;
    TestClient& couch = net.join(football);
    net.run(1);
    couch.session.change_players({{"Ann"}, {"Bob"}});
    net.run(1);
    EXPECT_THAT(couch.seats(), ElementsAre(0, 1));
    couch.session.change_players({{"Ann"}, {"Bob"}, {"Cat"}});
    net.run(1);
    EXPECT_THAT(couch.refusals, ElementsAre(HasSubstr("no seat")));
}

TEST_F(Rooms, ChatStaysInItsRoomAndCanBeMutedAndIsLimited) {
    TestNetwork net;
    TestClient &ann = net.join({}), &bob = net.join_with(player("Bob", {})), &elsewhere = net.join(football);
    net.run(1);
    bob.type("%s {} \x1b[2J");
    net.run(0.1);
    EXPECT_THAT(ann.chat_texts(), ElementsAre("%s {} \uFFFD[2J"));
    EXPECT_THAT(elsewhere.chat_texts(), IsEmpty());
    ann.type("/mute bob");
    for (int line = 0; line < 20; ++line) bob.type("spam");
    net.run(0.1);
    EXPECT_THAT(ann.chat_texts(), ElementsAre("Bob is muted."));
    EXPECT_EQ(bob.chat_texts().size(), 6U);
    EXPECT_THAT(bob.refusals, Contains(HasSubstr("too quickly")));
}

TEST_F(Rooms, MostOfTheOthersCanVoteSomeoneOutForAWhile) {
    const RoomRequest room{.room = "r"};
    TestNetwork net({.rooms = {room}});
    const SessionSettings pest = player("Pest", room);
    TestClient &target = net.join_with(pest), &ann = net.join(room), &bob = net.join(room);
    net.run(1);
    ann.type("/kick Pest");
    ann.type("/kick Pest");
    net.run(1);
    target.type("/join r");
    net.run(1);
    EXPECT_FALSE(target.session.ended());
    bob.type("/kick Pest");
    net.run(1);
    EXPECT_THAT(target.failure(), HasSubstr("voted out"));
    TestClient& again = net.join_with(pest);
    net.run(1);
    EXPECT_THAT(again.failure(), HasSubstr("voted or sent out"));
}

TEST_F(Rooms, TheHostCannotBeVotedOut) {
    const SessionSettings settings = player("Host", {});
    TestNetwork net({.host_key = settings.identity.public_key});
    TestClient &host = net.join_with(settings), &ann = net.join({}), &bob = net.join({});
    net.run(1);
    ann.type("/kick Host");
    bob.type("/kick Host");
    net.run(1);
    EXPECT_FALSE(host.session.ended());
    EXPECT_THAT(bob.refusals, ElementsAre(HasSubstr("host")));
}

TEST_F(Rooms, QuickMatchFindsASeatOnTheSideAskedFor) {
    TestNetwork net;
    net.join(football);
    TestClient& second = net.join_with(player("Bob", football, SeatChoice::left_team));
    net.run(1);
    EXPECT_THAT(second.seats(), ElementsAre(0));
}

TEST(Seating, WhoeverTookALosersSeatOnTheResultScreenKeepsIt) {
    Seating seating(2, true);
    for (const PersonId id : {1, 2, 3}) seating.add(id, {{}}, SeatChoice::play);
    seating.choose_seat(2, SeatChoice::watch);
    seating.choose_seat(2, SeatChoice::play);
    seating.rotate({2});
    EXPECT_THAT(seating.member(3).seats, ElementsAre(1));
    EXPECT_TRUE(seating.member(2).waits());
}

TEST(Seating, WinnersMakeWayForACouchThatNeedsTheirSeats) {
    Seating seating(4, true);
    for (const PersonId id : {1, 2, 3, 4}) seating.add(id, {{}}, SeatChoice::play);
    seating.add(5, std::vector<Profile>(3), SeatChoice::play);
    seating.rotate({2, 4});
    EXPECT_EQ(seating.member(5).seats.size(), 3U);
    EXPECT_THAT(seating.member(3).seats, ElementsAre(2));
}

TEST_F(Rooms, ADrainCatchesEvenAnInstantRematch) {
    write("brisk.toml", "mode = 'castle'\n[race]\ncountdown-ticks = 0\nresult-ticks = 0\n");
    TestNetwork net({}, load());
    int results = 0;
    net.on_result = [&](const MatchResult&) { ++results; };
    net.join({.mode = Mode::castle, .rules = "brisk"});
    net.run(1);
    net.lobby.drain();
    EXPECT_TRUE(net.run_until([&] { return net.lobby.idle(); }, 60));
    EXPECT_EQ(results, 1);
}

TEST_F(Rooms, AReloadRestartsOnlyTheRoomsThatChanged) {
    write("mine.toml", "mode = 'football'\n[player]\nrun-speed = 7\n");
    TestNetwork net({}, load());
    TestClient &changed = net.join({.rules = "mine"}), &same = net.join({.rules = "football"});
    net.run(1);
    const Epoch epoch = same.replica().room().epoch;
    write("mine.toml", "mode = 'football'\n[player]\nrun-speed = 9\n");
    net.lobby.reload(ServerContent(load()));
    net.run(1);
    EXPECT_EQ(changed.replica().stage().rules.player.run_speed, 9);
    EXPECT_EQ(same.replica().room().epoch, epoch);
}

}  // namespace kickabout
