#include <gtest/gtest.h>

#include "tests/support/match_record.hpp"
#include "tests/support/stages.hpp"

namespace kickabout {

class Match : public testing::Test {
protected:
    const Football& match() const { return std::get<Football>(world.mode); }
    int ticks_left() const { return match().ticks_left(world, rules); }

    void score_for(Team team) {
        put(ball, {team == Team::left ? 1250 : 30, 600});
        play(world, stage, 1);
    }

    void shoot_from(int x) {
        put(world.players()[0], {x, stage.level.floor()});
        put(ball, {x + 62, 608});
        play(world, stage, 1, {Input{.action = Action::kick}});
        play(world, stage, rules.kick.wind_up_ticks + 1);
    }

    // With the ball kept away from both goals.
    int ticks_until(Phase phase) {
        int ticks = 0;
        for (; world.phase != phase && ticks < 20'000; ++ticks) play(world, stage, 1);
        return ticks;
    }

    int ticks_until_dropped(Vec2 held_at, Vec2 drift = {}) {
        const int cuts = ball.cuts;
        int ticks = 0;
        for (; ball.cuts == cuts && ticks < 1000; ++ticks) {
            ball.position = held_at + drift * ticks;
            ball.velocity = {};
            play(world, stage, 1);
        }
        return ticks;
    }

    Stage stage = classic_stage();
    const FootballRules& rules = stage.rules.football;
    World world = world_in_play(stage);
    Ball& ball = world.balls()[0];
};

TEST_F(Match, WarmsUpUntilBothTeamsHaveAPlayer) {
    remove_player(world, 1);
    play(world, stage, 600);
    EXPECT_EQ(world.phase, Phase::warmup);
    score_for(Team::left);
    EXPECT_EQ(match().score_of(Team::left), 0);
    add_player(world, stage, 1);
    play(world, stage, 1);
    EXPECT_EQ(ticks_until(Phase::play), rules.countdown_ticks);
}

TEST_F(Match, TheWholeBallMustCrossTheLine) {
    put(ball, {100 - ball.radius + 1, 550});
    play(world, stage, 1);
    EXPECT_EQ(world.phase, Phase::play);
    put(ball, {100 - ball.radius, 550});
    play(world, stage, 1);
    EXPECT_EQ(match().score_of(Team::right), 1);
}

TEST_F(Match, AGoalStopsTheClockAndBringsACelebration) {
    EXPECT_EQ(ticks_left(), 180 * 60);
    play(world, stage, 99);
    score_for(Team::left);
    play(world, stage, 1);
    EXPECT_EQ(world.players()[0].state, PlayerState::celebrate);
    EXPECT_EQ(world.players()[1].state, PlayerState::sulk);
    ticks_until(Phase::play);
    EXPECT_EQ(ticks_left(), 180 * 60 - 100);
    EXPECT_EQ(match().score_of(Team::left), 1);
    EXPECT_EQ(ticks_until(Phase::over), 180 * 60 - 100);
}

TEST_F(Match, ADrawGoesToAGoldenGoal) {
    play(world, stage, 200 * 60);
    EXPECT_EQ(world.phase, Phase::play);
    EXPECT_EQ(ticks_left(), 0);
    score_for(Team::right);
    EXPECT_EQ(ticks_until(Phase::over), rules.goal_ticks);
    EXPECT_EQ(match().leader(), Team::right);
}

TEST_F(Match, TheRematchStartsWhenAllAskOrTimeRunsOut) {
    score_for(Team::left);
    ticks_until(Phase::over);
    const World result = world;
    const Input ask{.action = Action::kick};
    play(world, stage, 10, {ask, ask});
    play(world, stage, Football::press_guard_ticks);
    play(world, stage, 40, {ask});
    EXPECT_EQ(world.phase, Phase::over);
    play(world, stage, 1, {Input{}, ask});
    EXPECT_EQ(world.phase, Phase::countdown);
    EXPECT_EQ(match().score_of(Team::left), 0);
    EXPECT_EQ(ticks_left(), 180 * 60);

    world = result;
    EXPECT_EQ(ticks_until(Phase::countdown), rules.result_ticks);
}

TEST_F(Match, PlayRestartsAfterTheBannerOnceEveryoneHasSkippedTheReplay) {
    score_for(Team::left);
    const World goal = world;
    const Input skip{.action = Action::kick};
    play(world, stage, Football::press_guard_ticks);
    play(world, stage, 1, {skip, skip});
    EXPECT_EQ(Football::press_guard_ticks + 1 + ticks_until(Phase::countdown), rules.goal_banner_ticks);

    world = goal;
    play(world, stage, 30, {skip, skip});
    play(world, stage, 170, {skip});
    EXPECT_EQ(200 + ticks_until(Phase::countdown), rules.goal_ticks)
        << "one only pressed in the tail of play";
}

TEST_F(Match, BotsAndNewcomersHoldNobodyUpAfterAGoal) {
    score_for(Team::left);
    add_player(world, stage, 1);
    const auto bot = make_bot(stage, 0, Skill::easy, 1);
    int ticks = 0;
    for (; world.phase == Phase::goal; ++ticks) play(world, stage, 1, {bot->think(world)});
    EXPECT_EQ(ticks, rules.goal_banner_ticks);
}

TEST_F(Match, AKickAtGoalIsAShotAndOnlyTheRefereeMakesItAGoal) {
    put(world.players()[1], {200, stage.level.floor()});
    shoot_from(900);
    EXPECT_EQ(match().tallies[0], (Tally{.goals = 0, .shots = 1}));
    World predicted = world;
    for (int tick = 0; tick < 120; ++tick) step(predicted, {}, stage, Role::prediction);
    EXPECT_EQ(std::get<Football>(predicted.mode).tallies[0].goals, 0);

    ASSERT_LT(ticks_until(Phase::goal), 120);
    EXPECT_EQ(match().scorer, 0);
    ticks_until(Phase::play);
    EXPECT_EQ(match().tallies[0], (Tally{.goals = 1, .shots = 1}));
    ticks_until(Phase::over);
    ticks_until(Phase::countdown);
    EXPECT_EQ(match().tallies[0], Tally{});
}

TEST_F(Match, AClearanceIsNoShot) {
    shoot_from(120);
    EXPECT_EQ(match().balls_in_play[0].touches.last, 0);
    EXPECT_EQ(match().tallies[0].shots, 0);
}

TEST_F(Match, WalkingTheBallIntoOnesOwnNetIsAnOwnGoal) {
    put(world.players()[0], {230, stage.level.floor()});
    put(ball, {160, 608});
    play(world, stage, 60, {Input{.move_x = -1}});
    ASSERT_EQ(match().score_of(Team::right), 1);
    EXPECT_EQ(match().scorer, 0);
    EXPECT_TRUE(match().was_own_goal());
    EXPECT_EQ(match().tallies, Football{}.tallies);
}

TEST_F(Match, AShotThatGoesInOffADefenderIsStillTheShooters) {
    put(world.players()[1], {1130, stage.level.floor()});
    shoot_from(800);
    put(ball, {1110, 472});
    ball.velocity = {12, 0};
    ASSERT_LT(ticks_until(Phase::goal), 60);
    EXPECT_EQ(match().balls_in_play[0].touches.last, 1);
    EXPECT_EQ(match().scorer, 0);
}

TEST_F(Match, APredictionNeverAwardsAGoal) {
    put(ball, {30, 600});
    step(world, {}, stage, Role::prediction);
    EXPECT_EQ(world.phase, Phase::play);
    EXPECT_EQ(match().score_of(Team::right), 0);
}

TEST_F(Match, AStuckOrUnreachableBallReturnsToPlay) {
    EXPECT_LE(ticks_until_dropped({200, 608}), 5 * 60);
    EXPECT_LE(ticks_until_dropped({200, 100}, {2, 0}), 5 * 60);
    EXPECT_EQ(ball.position.x, 640);
}

TEST_F(Match, ABallThatRattlesOnAGoalsRoofReturnsToPlay) {
    const int cuts = ball.cuts;
    for (int tick = 0; tick < 5 * 60 && ball.cuts == cuts; ++tick) {
        ball.position = {tick / 20 % 2 == 0 ? 25 : 100, stage.level.obstacles[0].min.y - ball.radius};
        play(world, stage, 1);
    }
    EXPECT_EQ(ball.position.x, 640);
}

TEST_F(Match, TheBallRollsOffAGoalsRoof) {
    put(ball, {30, stage.level.obstacles[0].min.y - ball.radius});
    play(world, stage, 60);
    EXPECT_GT(ball.position.x, 120);
}

TEST(Bots, PlayWholeMatchesWithGoalsAndALiveBall) {
    for (const int team_size : {1, 4}) {
        constexpr int matches = 10;
        constexpr FootballStyle normal = style_for(Skill::normal);
        const Stage stage = football_stage(team_size);
        const MatchRecord record = play_bot_matches(stage, normal, normal, matches);
        EXPECT_LE(record.longest_dead_ticks, 5 * 60);
        EXPECT_GE(record.goals, 3 * matches);
        EXPECT_LE(record.goals, 12 * matches);
        EXPECT_GE(play_bot_matches(stage, style_for(Skill::hard), style_for(Skill::easy), matches).first_wins,
                  8);
    }
}

TEST(Bots, CannotReactToTheBallSoonerThanAPerson) {
    const Stage stage = football_stage();
    World still = world_in_play(stage);
    put(still.balls()[0], {430, 608});
    World moved = still;
    put(moved.balls()[0], {150, 608});
    const auto first = make_bot(stage, 0, Skill::hard, 1), second = make_bot(stage, 0, Skill::hard, 1);
    for (int tick = 0; tick < 60; ++tick) ASSERT_EQ(first->think(still), second->think(still));
    int ticks = 0;
    while (ticks < 60 && first->think(still) == second->think(moved)) ++ticks;
    EXPECT_GE(ticks, 10);
    EXPECT_LT(ticks, 20);
}

}  // namespace kickabout
