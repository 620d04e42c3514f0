#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tests/support/stages.hpp"

namespace kickabout {

class Pit : public testing::Test {
protected:
    void open(const std::string& rules, int balls, std::uint32_t seed = 1) {
        stage = shipped().stage_for({.mode = Mode::ball_pit, .rules = rules});
        if (balls > 0) stage.rules.ball_pit.balls = balls;
        world = new_world(stage, 0, seed);
    }
    void open_with_two_players_and_a_ball_at(Vec2 position) {
        open("", 1);
        for (const int seat : {0, 1}) add_player(world, stage, seat);
        put(ball, position);
        ball.radius = 20;
    }
    void point(int x, int y, bool down) {
        play(world, stage, 1, {Input{.pointer = Pointer::at(x, y, down)}});
    }
    bool all_asleep() const { return std::ranges::all_of(world.balls(), &Ball::asleep); }
    std::optional<int> holder() const { return std::get<BallPit>(world.mode).holder_of(0); }

    Stage stage;
    World world;
    Ball& ball = world.all_balls[0];
};

TEST_F(Pit, StartsWith25SeededBalls) {
    open("", 0);
    EXPECT_EQ(world.ball_count, 25);
    for (const Ball& each : world.balls()) {
        EXPECT_TRUE(each.radius >= 10 && each.radius <= 30);
        EXPECT_TRUE((Box{{-4, -4}, {8, 8}}.contains(each.velocity)));
    }
    EXPECT_TRUE(world == new_world(stage, 0, 1));
    EXPECT_NE(ball.position, new_world(stage, 0, 2).balls()[0].position);
}

TEST_F(Pit, AFreeBallKeeps62PercentOfItsSpeedAfterASecond) {
    open("", 1);
    put(ball, {500, 300});
    ball.velocity = {2, -10};
    play(world, stage, 60);
    EXPECT_NEAR(ball.velocity.x.to_double() / 2, 0.616, 0.01);
}

TEST_F(Pit, AHeapOf64IsAsleepWithinAMinuteAndWakesWhenGravityChanges) {
    for (std::uint32_t seed = 0; seed < 30; ++seed) {
        open("crowded", 0, seed);
        ASSERT_EQ(world.ball_count, 64);
        play(world, stage, 60 * 60);
        ASSERT_TRUE(all_asleep()) << seed;
    }
    add_player(world, stage, 7);
    Inputs inputs{};
    inputs[7].action = Action::switch_gravity;
    step(world, inputs, stage);
    EXPECT_TRUE(std::ranges::none_of(world.balls(), &Ball::asleep));
}

TEST_F(Pit, ASleeperFallsWhenWhatHeldItUpIsGone) {
    open("", 1);
    put(ball, {640, 100});
    ball.still_ticks = Ball::ticks_to_sleep;
    play(world, stage, 1);
    EXPECT_GT(ball.velocity.y, 0);
}

TEST_F(Pit, AnyPlayerSwitchesGravityForTheRoom) {
    open_with_two_players_and_a_ball_at({640, 100});
    play(world, stage, 1, {Input{}, Input{.action = Action::switch_gravity}});
    play(world, stage, 30);
    EXPECT_EQ(ball.position.y, 100);
    play(world, stage, 1, {Input{.action = Action::switch_gravity}});
    EXPECT_GT(ball.position.y, 100);
}

TEST_F(Pit, InSpaceALoneBallsSpeedNeverChanges) {
    for (std::uint32_t seed = 0; seed < 10; ++seed) {
        open("space", 1, seed);
        const double speed = length(ball.velocity).to_double();
        for (int tick = 0; tick < 10'000; ++tick) {
            play(world, stage, 1);
            ASSERT_NEAR(length(ball.velocity).to_double(), speed, 0.02) << seed;
        }
    }
}

TEST_F(Pit, JitterNudgesUpToFivePixels24TimesASecond) {
    open("jitter", 1);
    int nudges = 0;
    for (int tick = 0; tick < 600; ++tick) {
        put(ball, {640, 100});
        play(world, stage, 1);
        nudges += ball.position != Vec2{640, 100};
        ASSERT_LE(std::max(abs(ball.position.x - 640), abs(ball.position.y - 100)), 5);
    }
    EXPECT_NEAR(nudges, 240, 6);  // one nudge in 121 is of nothing
}

TEST_F(Pit, AGrabKeepsItsOffsetAndAReleaseThrowsAtThePointersSpeed) {
    open_with_two_players_and_a_ball_at({400, 100});
    point(415, 115, true);
    EXPECT_FALSE(holder()) << "inside its box, but outside its radius";
    point(0, 0, false);
    put(ball, {400, 100});
    point(410, 105, true);
    for (int tick = 1; tick <= 15; ++tick) point(410 + 12 * tick, 105, true);
    EXPECT_EQ(ball.position, (Vec2{400 + 12 * 15, 100}));
    point(410 + 12 * 16, 105, false);
    EXPECT_NEAR(ball.velocity.x.to_double(), 12, 0.2);
}

TEST_F(Pit, AHeldBallStaysInBounds) {
    open_with_two_players_and_a_ball_at({400, 100});
    point(400, 100, true);
    for (int tick = 0; tick < 60; ++tick) point(4000, 0, true);
    EXPECT_EQ(ball.position, (Vec2{1280 - 20, 20}));
}

TEST_F(Pit, OnlyOneOfTwoGrabsWinsAndLeavingLetsGo) {
    open_with_two_players_and_a_ball_at({400, 100});
    const Input grab{.pointer = Pointer::at(400, 100, true)};
    play(world, stage, 1, {grab, grab});
    EXPECT_EQ(holder(), 0);
    remove_player(world, 0);
    play(world, stage, 1, {grab, grab});
    EXPECT_FALSE(holder());
}

TEST_F(Pit, EqualBallsSwapSpeeds) {
    open("space", 2);
    Ball& other = world.balls()[1];
    ball = {{400, 100}, {6, 0}, 20};
    other = {{500, 100}, {}, 20};
    play(world, stage, 20);
    EXPECT_EQ(ball.velocity, Vec2{});
    EXPECT_EQ(other.velocity, (Vec2{6, 0}));
}

RC_GTEST_PROP(PitBalls, StayInBoundsWhateverThePlayersDo, (std::uint32_t seed)) {
    const Stage stage = shipped().stage_for(
        {.mode = Mode::ball_pit, .rules = *rc::gen::elementOf(shipped().rules_names(Mode::ball_pit))});
    World world = world_in_play(stage);
    Random random{seed};
    Inputs inputs{};
    for (int tick = 0; tick < 300; ++tick) {
        mash_keys(inputs, stage, random);
        step(world, inputs, stage);
        const auto is_inside = [&](const Ball& ball) {
            return Box{{}, {stage.level.size().x, stage.level.floor()}}
                .grown(0.1_fx - ball.radius)
                .contains(ball.position);
        };
        RC_ASSERT(std::ranges::all_of(world.balls(), is_inside));
    }
}

}  // namespace kickabout
