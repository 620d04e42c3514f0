#include "tests/server/league/club_night.hpp"

namespace kickabout {
namespace {

// Ann owns the room, and Bob leads her by a goal.
class ARatedMatch : public ClubNight {
protected:
    void kick_off(const RoomRequest& request = den()) {
        ann = &arrive("Ann", request);
        bob = &arrive("Bob", request);
        if (request.team_size == 2) {
            cy = &arrive("Cy", request);
            di = &arrive("Di", request);
        }
        score_for(*bob);
        ASSERT_TRUE(reaches(Phase::play, *bob));
    }

    int bobs_goals() const { return net.lobby.status().rooms.at(0).score.value_or(std::array{0, 0})[1]; }

    TestClient *ann = nullptr, *bob = nullptr, *cy = nullptr, *di = nullptr;
};

TEST_F(ARatedMatch, IsSpoiltByItsOwnerOnlyIfEveryoneAgrees) {
    RoomRequest long_match = den(2);
    long_match.limits.seconds = 600;
    kick_off(long_match);
    for (const char* line : {"/restart", "/shuffle", "/swap", "/map rooftop", "/rules party",
                             "/setup time=60", "/move Bob watch", "/move Cy watch", "/remove Bob"}) {
        type(*ann, line);
        type(*ann, "/agree");
        type(*cy, "/agree");
        type(*di, "/agree");
        net.run(2);
        EXPECT_THAT(state_of(*bob).proposal.value_or(Proposal{}).awaited, testing::ElementsAre(id_of(*bob)))
            << line;
        EXPECT_EQ(bobs_goals(), 1) << line;
        net.run(30);
    }
    type(*bob, "/agree");
    EXPECT_THAT(bob->refusals, testing::ElementsAre("nothing is waiting to be agreed"));

    type(*ann, "/restart");
    type(*ann, "/remove Bob");
    EXPECT_EQ(in_english(state_of(*bob).proposal.value_or(Proposal{}).request),
              "Ann asks to restart the match");
    for (TestClient* other : {bob, cy, di}) type(*other, "/agree");
    EXPECT_EQ(bobs_goals(), 0);
    EXPECT_THAT(results, testing::IsEmpty());
    EXPECT_EQ(events_of<AuditEntry>().back().outcome,
              "restarted the match, during a rated match in Den, whose players agreed");
}

TEST_F(ARatedMatch, IsSpoiltNeitherByAFriendInTheStandsNorByAModeratorWhoHasWalkedOut) {
    net.lobby.league().set_access_list({{{key_of("Cy"), "", true}}});
    kick_off(den(2));
    TestClient& sam = arrive("Sam", den());
    type(sam, "/watch");
    type(*ann, "/hand-over Sam");
    type(sam, "/restart");
    type(*cy, "/watch");
    type(*cy, "/restart");
    EXPECT_EQ(bobs_goals(), 1);
}

TEST_F(ARatedMatch, IsVoidedOnRecordByTheAdminOrAModeratorWhoIsNotInIt) {
    net.lobby.league().set_access_list({{{key_of("Mo"), "", true}}});
    kick_off();
    type(arrive("Mo", den()), "/restart");
    EXPECT_EQ(bobs_goals(), 0);
    score_for(*bob);
    admin("restart Den");
    EXPECT_EQ(bobs_goals(), 0);
    EXPECT_THAT(results, testing::IsEmpty());
    EXPECT_EQ(events_of<AuditEntry>().size(), 2);
}

TEST_F(ARatedMatch, IsForfeitedByAnOwnerWhoMovesHerselfOff) {
    kick_off();
    type(*ann, "/move Ann watch");
    ASSERT_EQ(results.size(), 1);
    EXPECT_EQ(results[0].forfeited_by, Team::left);
}

TEST_F(ARatedMatch, IsPlayedOutBeforeAVoteOfTheOtherSideTakesEffect) {
    kick_off({.mode = Mode::football, .team_size = 2, .bots = std::nullopt, .limits = {.seconds = 20}});
    for (TestClient* voter : {ann, cy}) {
        type(*voter, "/kick Bob");
        type(*voter, "/kick Di");
    }
    EXPECT_FALSE(bob->session.ended() || di->session.ended());
    EXPECT_THAT(bob->chat_texts(), testing::Contains("2 of 2 votes to kick Bob, once this match is over"));
    ASSERT_TRUE(reaches(Phase::over, *ann));
    net.run(1);
    EXPECT_EQ(results.at(0).winner(), Team::right);
    EXPECT_THAT(results[0].entries, testing::Each(testing::Field(&MatchResult::Entry::walked_out, false)));
    EXPECT_THAT(bob->failure(), testing::HasSubstr("voted out"));
}

TEST_F(ARatedMatch, LosesAtOnceAPlayerWhomTheirOwnSideVotesOut) {
    kick_off(den(2));
    for (TestClient* voter : {cy, di}) type(*voter, "/kick Bob");
    EXPECT_THAT(bob->failure(), testing::HasSubstr("voted out"));
}

TEST_F(ARatedMatch, IsLostByWhoeverTheAdminKicks) {
    kick_off();
    admin("kick Bob", 0);
    net.run(1);
    ASSERT_EQ(results.size(), 1);
    EXPECT_EQ(results[0].forfeited_by, Team::right);
    EXPECT_TRUE(results[0].entries[1].walked_out && results[0].entries[1].counts);
}

TEST_F(ARatedMatch, LetsNobodyGoOverToTheOtherSideToSpoilIt) {
    RoomRequest roomy = den(3);
    kick_off(roomy);
    type(*ann, "/right");
    EXPECT_THAT(ann->refusals, testing::ElementsAre("you can't change sides during a rated match"));
    ann->session.change_players({{"Ann"}, {"Guest"}});
    net.run(0.5);
    ASSERT_EQ(ann->seats().size(), 2);
    EXPECT_EQ(team_of(ann->seats()[1]), Team::left);
}

TEST_F(ARatedMatch, KeepsAnIdleLeaderInTheirSeatButNotAnIdleLoser) {
    net.lobby.configure({.idle_seconds = 8});
    kick_off();
    arrive("Sam", den());
    type(*ann, "still here");
    net.run(7);
    EXPECT_THAT(results, testing::IsEmpty());
    net.run(2);
    ASSERT_EQ(results.size(), 1);
    EXPECT_EQ(results[0].forfeited_by, Team::left);
}

TEST_F(ARatedMatch, CanBeResumedByTheOtherSideAfterAMinuteOfPausesInAll) {
    kick_off();
    type(*ann, "/pause");
    net.run(26);
    type(*ann, "/resume");
    type(*ann, "/pause");
    net.run(25);
    type(*bob, "/resume");
    EXPECT_THAT(bob->refusals, testing::ElementsAre("you can end this pause in 5 s"));
    net.run(5);
    type(*bob, "/resume");
    type(*ann, "/pause");
    EXPECT_THAT(ann->refusals, testing::ElementsAre(testing::HasSubstr("used up")));
    net.run(3);
    EXPECT_FALSE(state_of(*bob).paused);
}

TEST_F(ARatedMatch, IsForfeitedDuringAPauseWithoutWaitingForItsEnd) {
    kick_off();
    admin("pause Den");
    ann->session.leave();
    net.run(1);
    ASSERT_EQ(results.size(), 1);
    EXPECT_EQ(results[0].forfeited_by, Team::left);
    EXPECT_FALSE(state_of(*bob).paused);
}

TEST_F(ARatedMatch, MakesNobodyIdleWhoIsKeptWaitingByAPause) {
    net.lobby.configure({.max_players = 2, .idle_seconds = 10});
    ann = &arrive("Ann", den());
    bob = &arrive("Bob", den());
    ASSERT_TRUE(reaches(Phase::play, *bob));
    type(*ann, "/pause");
    net.run(55);
    EXPECT_THAT(arrive("Sam").failure(), testing::HasSubstr("full"));
    EXPECT_TRUE(state_of(*bob).paused);
}

TEST_F(ARatedMatch, GoesOnRatherThanLoseAPlayerToAFullServerInALongPause) {
    net.lobby.configure({.max_players = 2, .idle_seconds = 10});
    kick_off();
    admin("pause Den");
    net.run(75);
    EXPECT_THAT(arrive("Sam").failure(), testing::HasSubstr("full"));
    net.run(4);
    EXPECT_FALSE(state_of(*bob).paused);
    EXPECT_THAT(results, testing::IsEmpty());
}

TEST_F(ARatedMatch, IsNoLossForWhoeverLeftBeforeItWasRated) {
    RoomRequest with_bots = den();
    with_bots.bots = RoomRequest{}.bots;
    ann = &arrive("Ann", with_bots);
    ASSERT_TRUE(reaches(Phase::play, *ann));
    type(*ann, "/right");
    bob = &arrive("Bob", with_bots);
    EXPECT_TRUE(state_of(*bob).rated);
    bob->session.leave();
    net.run(1);
    ASSERT_EQ(results.size(), 1);
    EXPECT_EQ(results[0].winner(), Team::right);
    for (const MatchResult::Entry& entry : results[0].entries)
        EXPECT_EQ(entry.counts, entry.name == "Bob" || (entry.name == "Ann" && entry.seat == 1))
            << entry.name;
}

}  // namespace
}  // namespace kickabout
