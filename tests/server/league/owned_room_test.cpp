#include "client/session/roster_changes.hpp"
#include "tests/server/league/club_night.hpp"

namespace kickabout {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using OwnedRoom = ClubNight;

TEST_F(OwnedRoom, TheServerRefusesEveryCommandToWhoeverLacksTheRight) {
    std::vector<Request> passed;
    note_league_commands_in(passed);
    TestClient &ann = arrive("Ann", den()), &bob = arrive("Bob", den());
    for (Command command : all_commands()) {
        const CommandInfo& wanted = about(command);
        if (wanted.rank == Rank::player) continue;
        for (const Field& field : fields_of(command)) {
            if (const auto* text = std::get_if<Field::Text>(&field.value)) *text->value = "1";
        }
        for (TestClient* client : {&bob, &ann}) {
            if (client == &ann && std::holds_alternative<RoomCommand>(command) &&
                wanted.rank == Rank::organiser)
                continue;
            client->refusals.clear();
            client->session.run(command);
            net.run(0.5);
            EXPECT_THAT(client->refusals, ElementsAre(testing::StartsWith("only "))) << wanted.name;
        }
    }
    EXPECT_THAT(passed, IsEmpty());
}

TEST_F(OwnedRoom, IsLeftOutOfQuickMatchWhoseRoomsHaveNoOwner) {
    arrive("Ann", den());
    TestClient& stranger = arrive("Sam", football);
    EXPECT_EQ(room_of(stranger), "football-1");
    type(stranger, "/pause");
    EXPECT_THAT(stranger.refusals, ElementsAre(HasSubstr("only whoever runs")));
    admin("pause football-1");
    EXPECT_TRUE(state_of(stranger).paused);
}

TEST_F(OwnedRoom, WaitsUntilAllAreReadyAndAgainAfterTheMatch) {
    RoomRequest request = den(2, true);
    request.limits.score = 1;
    TestClient &ann = arrive("Ann", request), &bob = arrive("Bob", request);
    type(ann, "/ready");
    TestClient& cy = arrive("Cy", request);
    type(bob, "/ready");
    net.run(5);
    EXPECT_EQ(world_of(ann).phase, Phase::warmup);
    type(cy, "/ready");
    EXPECT_EQ(world_of(ann).phase, Phase::countdown);
    score_for(ann);
    ASSERT_TRUE(reaches(Phase::over, ann));
    net.run(20);
    EXPECT_EQ(world_of(ann).phase, Phase::warmup);
    EXPECT_THAT(state_of(ann).ready, IsEmpty());
    type(ann, "/start");
    EXPECT_EQ(world_of(ann).phase, Phase::countdown);
}

TEST_F(OwnedRoom, APauseStopsEverythingForAsLongAsItLastsAndEndsWithACountdown) {
    TestClient &ann = arrive("Ann", den()), &bob = arrive("Bob", den());
    bob.set_faults({.lag_ms = 100});
    ASSERT_TRUE(reaches(Phase::play, ann));
    bob.keys = Input{.move_x = -1};
    type(ann, "/pause");
    const World frozen = net.world();
    net.run(100);
    TestClient& late = arrive("Cy", den());
    EXPECT_TRUE(net.world() == frozen);
    for (const TestClient* client : {&ann, &bob, &late}) {
        EXPECT_TRUE(client->replica().world() == frozen);
        EXPECT_EQ(client->session.stats().reconnects, 0);
        EXPECT_FALSE(client->session.own_entry()->away);
    }
    type(ann, "/resume");
    EXPECT_EQ(state_of(bob).resumes_in, 3);
    net.run(2);
    EXPECT_EQ(net.world().tick, frozen.tick);
    net.run(1);
    EXPECT_FALSE(state_of(bob).paused);
    EXPECT_LT(net.world().players()[1].position.x, frozen.players()[1].position.x);
}

TEST_F(OwnedRoom, TeamsAreMovedSwappedNamedAndLocked) {
    TestClient &ann = arrive("Ann", den(2, true)), &bob = arrive("Bob", den());
    type(ann, "/move bob left");
    type(ann, "/name-team left The Owls");
    type(ann, "/lock");
    TestClient& cy = arrive("Cy", den());
    type(bob, "/right");
    type(cy, "/play");
    EXPECT_THAT(cy.refusals, ElementsAre("the teams are locked"));
    EXPECT_EQ(side_of(bob), Team::left);
    EXPECT_EQ(side_of(cy), std::nullopt);
    type(ann, "/move Cy left");
    EXPECT_THAT(ann.refusals, ElementsAre(HasSubstr("full")));
    type(ann, "/move Cy right");
    type(ann, "/swap");
    EXPECT_EQ(side_of(bob), Team::right);
    EXPECT_EQ(side_of(cy), Team::left);
    EXPECT_EQ(state_of(cy).name_of(Team::right), "The Owls");
    EXPECT_THAT(cy.chat_texts(), Contains("Ann swapped the sides."));
}

TEST_F(OwnedRoom, ShufflingKeepsTheSidesEvenAndFindsEveryPairing) {
    TestClient& ann = arrive("Ann", den(2));
    const std::array others{&arrive("Bob", den()), &arrive("Cy", den()), &arrive("Di", den())};
    std::set<const TestClient*> partners;
    for (int round = 0; round < 20; ++round) {
        type(ann, "/shuffle");
        ASSERT_EQ(
            std::ranges::count(others, side_of(ann), [](const TestClient* other) { return side_of(*other); }),
            1);
        for (const TestClient* other : others) {
            if (side_of(*other) == side_of(ann)) partners.insert(other);
        }
    }
    EXPECT_EQ(partners.size(), 3);
}

TEST_F(OwnedRoom, ChangesItsGameWithNobodyRejoiningAndNoResult) {
    TestClient &ann = arrive("Ann", den()), &bob = arrive("Bob", den());
    score_for(bob);
    type(ann, "/map nowhere");
    EXPECT_THAT(ann.refusals, ElementsAre(HasSubstr("nowhere")));
    EXPECT_EQ(world_of(bob).phase, Phase::goal);
    type(ann, "/setup map=rooftop rules=party size=2 time=60");
    type(bob, "/agree");
    EXPECT_EQ(bob.replica().room().map, "rooftop");
    EXPECT_EQ(bob.replica().stage().seats, 4);
    EXPECT_TRUE(bob.replica().stage().rules.football.power_ups.on);
    EXPECT_EQ(bob.replica().stage().rules.football.seconds, 60);
    type(ann, "/map castle-1");
    EXPECT_EQ(bob.replica().stage().mode, Mode::castle);
    EXPECT_EQ(bob.session.stats().reconnects, 0);
    EXPECT_THAT(results, IsEmpty());
}

TEST_F(OwnedRoom, WhoeverIsSentOutLosesNothingAndStaysOut) {
    arrive("Ann", den());
    TestClient& bob = arrive("Bob", den());
    score_for(bob);
    admin("remove Den Bob");
    EXPECT_EQ(bob.replica().stage().mode, Mode::clubhouse);
    ASSERT_EQ(results.size(), 1);
    EXPECT_EQ(results[0].winner(), std::nullopt);
    EXPECT_EQ(results[0].interruption, Interruption::organiser);
    EXPECT_FALSE(results[0].entries[1].walked_out || results[0].entries[1].counts);
    type(bob, "/join Den");
    EXPECT_THAT(bob.refusals, ElementsAre(HasSubstr("sent out")));
}

TEST_F(OwnedRoom, IsHandedOverOrPassesToWhoeverIsLeft) {
    TestClient &ann = arrive("Ann", den(2)), &bob = arrive("Bob", den()), &cy = arrive("Cy", den());
    type(bob, "/kick Ann");
    EXPECT_THAT(bob.refusals, ElementsAre(HasSubstr("can't be voted out")));
    type(ann, "/hand-over Cy");
    EXPECT_TRUE(cy.session.runs_the_room() && !ann.session.runs_the_room());
    cy.session.leave();
    net.run(0.5);
    EXPECT_TRUE(ann.session.runs_the_room());
}

TEST_F(OwnedRoom, ItsPeoplePitchScoreAndPingsAreListedAndItsGoalsReported) {
    std::vector<GoalScored> goals;
    net.on_event = [&](const ServerEvent& event) {
        if (const auto* goal = std::get_if<GoalScored>(&event)) goals.push_back(*goal);
    };
    TestClient& ann = arrive("Ann", den());
    RosterChanges changes;
    EXPECT_THAT(changes.follow("Den", ann.replica().roster()), IsEmpty());
    TestClient& bob = arrive("Bob", den());
    EXPECT_THAT(changes.follow("Den", ann.replica().roster()), ElementsAre("Bob is here."));
    bob.set_faults({.lag_ms = 120});
    score_for(bob);
    net.run(3);
    ann.session.ask(ListRooms{});
    ann.session.ask(ListPings{});
    net.run(0.2);
    EXPECT_THAT(ann.listing.rooms.at(0).names, ElementsAre("Ann", "Bob"));
    EXPECT_EQ(ann.listing.rooms.at(0).score, (std::array{0, 1}));
    EXPECT_NEAR(ann.pings.people.at(1).second - ann.pings.people.at(0).second, 120, 25);
    ASSERT_EQ(goals.size(), 1);
    EXPECT_EQ(goals[0].goal.team, Team::right);
    bob.session.leave();
    net.run(0.5);
    EXPECT_THAT(changes.follow("Den", ann.replica().roster()), ElementsAre("Bob has left."));
}

TEST_F(OwnedRoom, PassesOnlyToSomeoneWithASeat) {
    TestClient &ann = arrive("Ann", den(1, true)), &sam = arrive("Sam", den());
    type(sam, "/watch");
    TestClient& bob = arrive("Bob", den());
    type(ann, "/lock");
    ann.session.leave();
    net.run(0.5);
    EXPECT_EQ(state_of(sam).owner, id_of(bob));
    bob.session.leave();
    net.run(0.5);
    EXPECT_EQ(state_of(sam).owner, 0);
    type(sam, "/play");
    EXPECT_EQ(state_of(sam).owner, id_of(sam));
}

TEST_F(OwnedRoom, IsNotWhatOneOfTheServersOwnRoomsComesBackAs) {
    for (const Mode mode : {Mode::football, Mode::clubhouse, Mode::castle}) {
        const std::string name = std::string(info_of(mode).name) + "-1";
        TestClient& first_back = arrive("Ann " + name, {.mode = mode, .room = name});
        EXPECT_EQ(state_of(first_back).owner, 0);
        EXPECT_EQ(room_of(arrive("Sam " + name, {.mode = mode})), name);
    }
    EXPECT_EQ(arrive("Cy", {.room = "ballpit-2"}).replica().stage().mode, Mode::ball_pit);
    EXPECT_TRUE(arrive("Di", {.room = "football-club"}).session.runs_the_room());
}

TEST_F(OwnedRoom, APauseKeepsNobodyFromBeingIdle) {
    net.lobby.configure({.max_players = 1, .idle_seconds = 5});
    TestClient& ann = arrive("Ann", den());
    admin("pause Den");
    net.run(6);
    EXPECT_EQ(arrive("Bob").failure(), "");
    EXPECT_THAT(ann.failure(), HasSubstr("idle"));
}

}  // namespace
}  // namespace kickabout
