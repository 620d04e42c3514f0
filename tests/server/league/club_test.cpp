#include "shared/net/keys.hpp"
#include "tests/server/league/club_night.hpp"

namespace kickabout {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

using TheClub = ClubNight;

class HostedFromTheMenu : public ClubNight {
protected:
    HostedFromTheMenu() : ClubNight({.host_key = key_of("Host")}) {}
};

TEST_F(HostedFromTheMenu, AFriendLandsInTheHostsRoomAndCanStillGoToTheClubhouse) {
    TestClient &host = arrive("Host", {.mode = Mode::castle}), &friend_of_theirs = arrive("Bob");
    EXPECT_EQ(room_of(friend_of_theirs), room_of(host));
    EXPECT_TRUE(host.session.runs_the_room() && !friend_of_theirs.session.runs_the_room());
    friend_of_theirs.session.change_room({.mode = Mode::clubhouse});
    net.run(0.5);
    EXPECT_EQ(friend_of_theirs.replica().stage().mode, Mode::clubhouse);
}

TEST_F(HostedFromTheMenu, AHostWhoStopsWhileBehindHasLeftAndTheOtherSideWins) {
    TestClient& host = arrive("Host", den(2));
    TestClient* rival = nullptr;
    for (const char* name : {"Ann", "Bob", "Cy"}) {
        if (TestClient& guest = arrive(name, den(2)); side_of(guest) != side_of(host)) rival = &guest;
    }
    ASSERT_NE(rival, nullptr);
    score_for(*rival);
    const std::optional<Team> leaders = side_of(*rival);
    net.lobby.see_host_out();
    net.lobby.close();
    ASSERT_EQ(results.size(), 1);
    EXPECT_EQ(results[0].winner(), leaders);
    for (const MatchResult::Entry& entry : results[0].entries)
        EXPECT_EQ(entry.walked_out, entry.name == "Host");
}

TEST_F(HostedFromTheMenu, AHostWhoStopsSendsAwayAllButThoseInAMatchOfTheirOwn) {
    arrive("Host", den());
    TestClient& guest = arrive("Gus", den());
    RoomRequest yard = den();
    yard.room = "Yard";
    TestClient& ann = arrive("Ann", yard);
    arrive("Bob", yard);
    ASSERT_TRUE(reaches(Phase::play, ann));
    net.run(0.5);
    net.lobby.see_host_out();
    net.run(0.5);
    EXPECT_THAT(guest.failure(), testing::HasSubstr("shutting down"));
    EXPECT_FALSE(ann.session.ended());
    EXPECT_EQ(results.size(), 1);
}

TEST_F(TheClub, APermanentRoomCanBeKeptOutOfQuickMatch) {
    net.lobby.configure({.rooms = {{.team_size = 2, .room = "Ours"}, {.team_size = 2, .room = "Open"}},
                         .not_for_quick_match = {"Ours"}});
    EXPECT_FALSE(arrive("Ann", {.room = "Ours"}).session.runs_the_room());
    arrive("Bob", {.room = "Open"});
    EXPECT_EQ(room_of(arrive("Sam", football)), "Open");
}

TEST_F(TheClub, APrivateServerTellsAStrangerTheirKeyAndDropsWhoeverIsStruckOff) {
    net.lobby.configure({.members_only = true});
    net.lobby.league().set_access_list({{{key_of("Ann")}}});
    TestClient &ann = arrive("Ann"), &sam = arrive("Sam");
    EXPECT_EQ(ann.failure(), "");
    EXPECT_THAT(sam.failure(), HasSubstr(key_to_text(key_of("Sam"))));
    net.lobby.league().set_access_list({});
    net.run(0.5);
    EXPECT_THAT(ann.failure(), HasSubstr("members"));
}

TEST_F(TheClub, AMembersNameIsTheirsAloneEvenWhileTheyAreAway) {
    TestClient& squatter = net.join({}, {}, {{"Ann"}});
    net.run(0.5);
    net.lobby.league().set_access_list({{{key_of("Ann"), "Ann"}, {key_of("Bob"), "Bob"}}});
    TestClient& mimic = net.join({}, {}, {{"bоb"}});  // with a Cyrillic letter
    TestClient& ann = arrive("Ann");
    EXPECT_EQ(squatter.session.own_entry()->name, "Ann 2");
    EXPECT_EQ(mimic.session.own_entry()->name, "bоb 2");
    EXPECT_EQ(ann.session.own_entry()->name, "Ann");
}

TEST_F(TheClub, AModeratorsCommandIsPassedOnWithWhoGaveIt) {
    std::vector<Request> passed;
    note_league_commands_in(passed);
    net.lobby.league().set_access_list({{{key_of("Mo"), "Mo", true}}});
    TestClient& mo = arrive("Mo");
    arrive("Bob");
    type(mo, "/mute Bob 10m too loud");
    type(mo, "/grant Bob");
    type(mo, "/mute Gone");  // for their own ears, so not for the server
    ASSERT_EQ(passed.size(), 1);
    EXPECT_EQ(reason_in(passed[0].call.command), "too loud");
    EXPECT_EQ(passed[0].issuer.key, key_of("Mo"));
    EXPECT_THAT(mo.refusals, ElementsAre(HasSubstr("only the server's admin")));
}

TEST_F(TheClub, QuickMatchPartsTheTwoBestUnlessTheyChoseTheirSide) {
    net.lobby.league().update(
        {{.season = 1},
         {{key_of("Ace"), 40}, {key_of("Star"), 38}, {key_of("Bob"), 20}, {key_of("Di"), 21}}});
    const RoomRequest doubles{.mode = Mode::football, .team_size = 2};
    TestClient& ace = arrive("Ace", doubles);
    TestClient &bob = arrive("Bob", doubles), &star = arrive("Star", doubles), &di = arrive("Di", doubles);
    ASSERT_TRUE(reaches(Phase::play, ace));
    EXPECT_NE(side_of(ace), side_of(star));
    EXPECT_NE(side_of(bob), side_of(di));

    Seating chosen(4, true);
    for (const PersonId id : {1, 2, 3, 4}) {
        chosen.add(id, {{}}, id <= 2 ? SeatChoice::left_team : SeatChoice::play);
        chosen.set_skill(id, id <= 2 ? 40 : 20);
    }
    EXPECT_FALSE(chosen.balance());
}

TEST_F(TheClub, IdlersHaveNoSayInAVote) {
    net.lobby.configure({.idle_seconds = 5});
    for (const char* name : {"Idle 1", "Idle 2", "Idle 3", "Idle 4"}) arrive(name);
    net.run(5);
    TestClient &ann = arrive("Ann"), &bob = arrive("Bob"), &pest = arrive("Pest");
    type(ann, "/kick Pest");
    EXPECT_EQ(pest.failure(), "");
    type(bob, "/kick Pest");
    EXPECT_THAT(pest.failure(), HasSubstr("voted out"));
}

TEST_F(TheClub, ABanAndAMuteEndByTheWallClockHoweverItIsSet) {
    const WallTime tomorrow = net.wall_time() + std::chrono::days(1);
    net.lobby.league().set_bans({{.key = key_of("Ann"), .until = tomorrow}});
    net.lobby.league().set_access_list({.mutes = {{key_of("Ann"), "", tomorrow}}});
    EXPECT_THAT(arrive("Ann").failure(), HasSubstr("banned"));
    net.wall_clock_offset = std::chrono::days(7);
    TestClient& ann = arrive("Ann");
    type(ann, "hello");
    EXPECT_THAT(ann.chat_texts(), ElementsAre("hello"));
}

}  // namespace
}  // namespace kickabout
