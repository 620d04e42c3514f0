#include "tests/shared/football/open_play.hpp"

namespace kickabout {
namespace {

class Series : public OpenPlay {
protected:
    Series() : OpenPlay({.limits = {.seconds = 60, .score = 1, .best_of = 3}}) {}

    void win_a_match(Team team) {
        while (world.phase != Phase::play || world.ticks_in_phase() < rules.shutter_ticks) hold(1, {});
        serve(team == Team::left ? width - 30 : 30, 40);
        hold(rules.goal_ticks + 2, {});
        ASSERT_EQ(world.phase, Phase::over);
    }
};

TEST_F(Series, TwoWinsTakeABestOfThreeAndTheNextStartsAfresh) {
    EXPECT_EQ(rules.seconds, 60);
    for (const Team winner : {Team::left, Team::right}) {
        win_a_match(winner);
        EXPECT_FALSE(match.series_is_won(world, rules));
    }
    win_a_match(Team::right);
    EXPECT_TRUE(match.series_is_won(world, rules));
    EXPECT_EQ(match.wins_of(Team::right, world), 2);
    hold(rules.result_ticks, {});
    EXPECT_EQ(match.wins_of(Team::right, world), 0);
}

TEST_F(Series, KeysStillTappedAtTheWhistleDoNotSkipTheResult) {
    win_a_match(Team::left);
    const Inputs both_kick{Input{.action = Action::kick}, Input{.action = Action::kick}};
    for (int tap = 0; tap < 12; ++tap) {
        play(world, stage, 1, both_kick);
        play(world, stage, 20);
    }
    EXPECT_EQ(world.phase, Phase::over);
    play(world, stage, Football::press_guard_ticks);
    play(world, stage, 2, both_kick);
    EXPECT_EQ(world.phase, Phase::countdown);
}

TEST_F(OpenPlay, AShotFromTheKickOffFindsTheGoalShut) {
    world.enter(Phase::play);
    serve(width - 300, 100, {16, -2});
    hold(40, {});
    EXPECT_EQ(world.phase, Phase::play);
    EXPECT_LT(ball.velocity.x, 0);
    hold(rules.shutter_ticks - 40, {});
    serve(width - 300, 100, {16, -2});
    EXPECT_TRUE(goal_follows());
}

}  // namespace
}  // namespace kickabout
