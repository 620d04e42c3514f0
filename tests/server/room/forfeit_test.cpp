#include "tests/server/room/lone_room.hpp"

namespace kickabout {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// Name, seat, score, goals and whether they walked out.
auto played(const char* name, int seat, int score, int earned, bool walked_out) {
    using testing::_;
    return testing::FieldsAre(name, _, seat, score, earned, walked_out, _, _, _, _);
}

// Ann is 1, on the left. Bob is 2.
class Leaving : public testing::Test {
protected:
    void kick_off(std::optional<Skill> bots = std::nullopt, const StageChoice& stage = {}) {
        den = LoneRoom(stage, bots);
        den.enter(1, "Ann");
        den.enter(2, "Bob");
        den.run_to(Phase::play);
    }
    // Cat joins Ann, and Dan joins Bob.
    void kick_off_in_pairs(std::optional<Skill> bots = std::nullopt) {
        kick_off(bots, {.team_size = 2});
        den.enter(3, "Cat");
        den.enter(4, "Dan");
        den.run(1);
    }

    Football& match() { return std::get<Football>(den.world().mode); }
    void score(int seat) {
        match().balls_in_play[0].touches.last = static_cast<std::int8_t>(seat);
        Ball& ball = den.world().balls()[0];
        for (const Marker& goal : level().markers) {
            if (goal.kind == MarkerKind::goal && level().half_of(goal.box.centre()) != team_of(seat))
                ball.position = goal.box.centre();
        }
        den.run_to(Phase::goal);
    }
    void score_and_play_on(int seat) {
        score(seat);
        den.run_to(Phase::play);
    }
    void run_out_the_clock() {
        match().ticks_played_before = den.room.game().stage().rules.football.seconds * ticks_per_second;
    }
    const Level& level() const { return den.room.game().stage().level; }
    MatchResult only_result() const {
        EXPECT_EQ(den.events<MatchResult>().size(), 1U);
        return den.events<MatchResult>().at(0);
    }

    LoneRoom den;
};

TEST_F(Leaving, TheLoserWhoQuitsHasForfeited) {
    kick_off();
    score_and_play_on(0);
    den.apply(order::Exit{2});
    den.run(1);
    EXPECT_EQ(only_result().forfeited_by, Team::right);
    EXPECT_THAT(only_result().entries,
                ElementsAre(played("Ann", 0, 1, 1, false), played("Bob", 1, 0, 0, true)));
    EXPECT_EQ(only_result().entries[1].key, PublicKey{2});
    EXPECT_EQ(den.world().phase, Phase::over);
    den.run_to(Phase::warmup);
    EXPECT_EQ(den.events<MatchResult>().size(), 1U);
}

TEST_F(Leaving, TheLeaderWhoStandsUpAndSitsDownAgainHasLostToo) {
    kick_off();
    score_and_play_on(0);
    den.apply(order::ChooseSeat{1, SeatChoice::watch});
    den.run(1);
    den.apply(order::ChooseSeat{1, SeatChoice::play});
    den.run(1);
    EXPECT_EQ(only_result().forfeited_by, Team::left);
    EXPECT_EQ(match().leader(), Team::right);
}

TEST_F(Leaving, DuringTheFirstCountdownLeavesNoResult) {
    den.enter(1, "Ann");
    den.enter(2, "Bob");
    den.run(30);
    ASSERT_EQ(den.world().phase, Phase::countdown);
    den.apply(order::Exit{2});
    den.run(30);
    EXPECT_THAT(den.events<MatchResult>(), IsEmpty());
}

TEST_F(Leaving, AfterTheWinningGoalIsNoForfeit) {
    kick_off();
    run_out_the_clock();
    score(1);
    den.apply(order::Exit{2});
    den.run(1);
    EXPECT_EQ(only_result().forfeited_by, std::nullopt);
    EXPECT_THAT(only_result().entries,
                ElementsAre(played("Ann", 0, 0, 0, false), played("Bob", 1, 1, 1, false)));
    EXPECT_EQ(match().leader(), Team::right);
}

TEST_F(Leaving, ASeatThatChangesHandsKeepsEachHolderAndTheirGoals) {
    kick_off_in_pairs();
    den.enter(5, "Eve");
    score_and_play_on(1);
    score_and_play_on(1);
    den.apply(order::Exit{2});
    den.run(1);
    run_out_the_clock();
    score(1);
    den.run_to(Phase::over);
    EXPECT_EQ(only_result().forfeited_by, std::nullopt);
    EXPECT_THAT(only_result().entries,
                ElementsAre(played("Ann", 0, 0, 0, false), played("Bob", 1, 3, 2, true),
                            played("Eve", 1, 3, 1, false), played("Cat", 2, 0, 0, false),
                            played("Dan", 3, 3, 0, false)));
    EXPECT_TRUE(only_result().entries[1].counts);
    EXPECT_FALSE(only_result().entries[2].counts);
}

TEST_F(Leaving, WhoeverTakesTheirSeatBackFromABotIsNamedOnce) {
    kick_off_in_pairs(Skill::easy);
    score_and_play_on(1);
    den.apply(order::Exit{2});
    den.run(1);
    den.enter(2, "Bob");
    den.run(1);
    run_out_the_clock();
    den.run_to(Phase::over);
    EXPECT_EQ(std::ranges::count(only_result().entries, "Bob", &MatchResult::Entry::name), 1);
    EXPECT_THAT(only_result().entries,
                testing::IsSupersetOf({played("Bob", 1, 1, 1, false), played("Widget", 1, 1, 0, false)}));
}

TEST_F(Leaving, ARatedMatchEndsAsASidesLastPersonGoesWhoeverCouldTakeTheSeat) {
    for (const bool someone_waits : {false, true}) {
        kick_off(Skill::hard, {.team_size = someone_waits ? 1 : 2});
        if (someone_waits) den.enter(3, "Cat");
        den.apply(order::Exit{2});
        den.run(1);
        EXPECT_EQ(only_result().forfeited_by, Team::right);
        EXPECT_EQ(den.world().phase, Phase::over);
    }
}

TEST_F(Leaving, AMatchAgainstBotsIsAbandonedAndNotForfeited) {
    den = LoneRoom({.team_size = 2}, Skill::easy);
    den.enter(1, "Ann");
    den.run_to(Phase::play);
    den.apply(order::ChooseSeat{1, SeatChoice::watch});
    score_and_play_on(0);
    den.apply(order::Exit{1});
    den.apply(order::Close{});
    EXPECT_EQ(only_result().forfeited_by, std::nullopt);
    EXPECT_EQ(only_result().interruption, Interruption::abandoned);
    EXPECT_EQ(only_result().winner(), std::nullopt);
    EXPECT_THAT(only_result().entries, testing::Contains(played("Ann", 0, 1, 0, true)));
}

TEST_F(Leaving, SoonAfterTheWinnerCameIsStillARatedLoss) {
    den = LoneRoom({}, Skill::easy);
    den.enter(1, "Ann");
    den.run_to(Phase::play);
    den.run(120);
    den.enter(2, "Bob");
    den.run(10);
    den.apply(order::Exit{1});
    den.run(1);
    EXPECT_EQ(only_result().forfeited_by, Team::left);
    EXPECT_EQ(std::ranges::count(only_result().entries, true, &MatchResult::Entry::counts), 2);
}

TEST_F(Leaving, JustAsTheServerStopsIsStillAForfeit) {
    kick_off();
    den.apply(order::Exit{2});
    den.apply(order::CancelMatch{});
    EXPECT_EQ(only_result().forfeited_by, Team::right);
}

TEST_F(Leaving, AWinningGoalCountsThoughTheServerStopsDuringItsCelebration) {
    kick_off();
    run_out_the_clock();
    score(1);
    den.apply(order::CancelMatch{});
    EXPECT_EQ(only_result().winner(), Team::right);
}

TEST_F(Leaving, BothAtOnceHasNoWinner) {
    kick_off();
    for (const PersonId id : {1, 2}) den.apply(order::Exit{id});
    den.apply(order::Close{});
    EXPECT_EQ(only_result().forfeited_by, std::nullopt);
    EXPECT_THAT(only_result().entries,
                ElementsAre(played("Ann", 0, 0, 0, true), played("Bob", 1, 0, 0, true)));
}

TEST_F(Leaving, BecauseTheServerStopsIsNobodysForfeit) {
    kick_off();
    den.apply(order::CancelMatch{});
    for (const PersonId id : {1, 2}) den.apply(order::Exit{id});
    den.apply(order::Close{});
    EXPECT_THAT(den.events<MatchResult>(), IsEmpty());
}

TEST_F(Leaving, ARacerWhoHasFinishedKeepsTheirTime) {
    kick_off(std::nullopt, {.mode = Mode::castle});
    den.run(59);
    den.world().players()[0].position = level().nth(MarkerKind::finish, 0).bottom_centre();
    den.run(1);
    den.apply(order::Exit{1});
    den.enter(3, "Cat");
    den.run(1);
    den.apply(order::Exit{2});
    den.run_to(Phase::over);
    EXPECT_THAT(only_result().entries,
                ElementsAre(played("Ann", 0, 60, 0, false), played("Cat", 0, 0, 0, false),
                            played("Bob", 1, 0, 0, true)));
}

TEST_F(Leaving, EndlessChangesOfHandsMakeABoundedResultThatKeepsTheScorers) {
    kick_off_in_pairs(Skill::easy);
    score_and_play_on(1);
    for (std::uint8_t id = 4; id < 200; ++id) {
        den.apply(order::Exit{id == 4 ? 2U : id});
        den.enter(id + 1, "Guest");
        den.run(1);
    }
    run_out_the_clock();
    den.run_to(Phase::over);
    EXPECT_EQ(only_result().entries.size(), Scoresheet::max_lines);
    EXPECT_THAT(only_result().entries, testing::Contains(played("Bob", 1, 1, 1, true)));
}

}  // namespace
}  // namespace kickabout
