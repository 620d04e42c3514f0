#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "shared/sim/terrain.hpp"
#include "tests/support/stages.hpp"

namespace kickabout {

class Football1v1 : public testing::Test {
protected:
    // How far the ball is inside the player, across.
    Fixed depth_in(const Player& player) const {
        if (ball.position.y < player.position.y - 100 || ball.position.y > player.position.y) return 0;
        return stage.rules.player.width / 2 + ball.radius - abs(ball.position.x - player.position.x);
    }

    Stage stage = football_stage();
    const BallRules& rules = stage.rules.ball;
    World world = world_in_play(stage);
    Ball& ball = world.balls()[0];
    Player& left = world.players()[0];
    Player& right = world.players()[1];
};

TEST_F(Football1v1, ABallTakesFrictionThenGravityThenMoves) {
    ball.position = {600, 200};
    ball.velocity = {10, -4};
    play(world, stage, 1);
    EXPECT_EQ(ball.velocity, (Vec2{rules.friction * 10, rules.friction * -4 + rules.gravity}));
    EXPECT_EQ(ball.position, (Vec2{600, 200} + ball.velocity));
}

TEST_F(Football1v1, ABallAtAnEdgeIsSetFlushAndItsSpeedReversed) {
    ball.position = {ball.radius + 3, 100};
    ball.velocity = {-20, 0};
    play(world, stage, 1);
    EXPECT_EQ(ball.position.x, ball.radius);
    EXPECT_EQ(ball.velocity.x, rules.friction * 20 * rules.bounce);
}

TEST_F(Football1v1, ABallRollsAlongTheFloorWithoutCatchingOnSeams) {
    put(ball, {480, 630 - ball.radius});
    ball.velocity.x = 6;
    for (int tick = 0; tick < 60; ++tick) {
        play(world, stage, 1);
        ASSERT_EQ(ball.position.y, 630 - ball.radius);
        ASSERT_GT(ball.velocity.x, 0);
    }
}

TEST_F(Football1v1, ABallBouncesOffAPlayer) {
    put(ball, right.position - Vec2{100, 60});
    ball.velocity.x = 20;
    play(world, stage, 6);
    EXPECT_LT(ball.velocity.x, -5);
    EXPECT_LE(depth_in(right), 0);
}

TEST_F(Football1v1, BouncesOffTheCrossbar) {
    put(ball, {200, stage.level.obstacles[0].centre().y});
    ball.velocity = {-20, -1};
    int rings = 0;
    for (int tick = 0; tick < 10; ++tick)
        rings += std::ranges::count(step(world, {}, stage), EventKind::crossbar, &Event::kind);
    EXPECT_EQ(rings, 1);
    EXPECT_GT(ball.velocity.x, 10);
    EXPECT_EQ(world.phase, Phase::play);
}

TEST_F(Football1v1, SqueezedBetweenBodiesItPopsOutAndPassesThroughNeither) {
    put(ball, {640, 630 - ball.radius});
    Fixed highest = ball.position.y;
    for (int tick = 0; tick < 100 && ball.position.y > 480; ++tick) {
        play(world, stage, 1, {Input{.move_x = 1}, Input{.move_x = -1}});
        ASSERT_LT(std::max(depth_in(left), depth_in(right)), 2) << tick;
        highest = std::min(highest, ball.position.y);
    }
    EXPECT_LT(highest, 520);
}

TEST_F(Football1v1, SqueezedAgainstAWallItPassesThroughNeither) {
    world.enter(Phase::over);  // so that it is not a goal
    left.position.x = 200;
    put(ball, {120, 630 - ball.radius});
    for (int tick = 0; tick < 200; ++tick) {
        play(world, stage, 1, {Input{.move_x = -1}});
        ASSERT_GE(ball.position.x, ball.radius);
        ASSERT_LT(depth_in(left), 2) << tick;
    }
}

TEST_F(Football1v1, LandedOnItSquirtsOut) {
    put(ball, {left.position.x, 630 - ball.radius});
    left.position.y -= 160;
    for (int tick = 0; tick < 80; ++tick) {
        play(world, stage, 1);
        ASSERT_LE(ball.position.y, 630 - ball.radius);
    }
    EXPECT_EQ(left.position.y, 630);
    EXPECT_LE(depth_in(left), 0);
}

RC_GTEST_PROP(Ball, StaysInBoundsAndOutOfWallsWhateverThePlayersDo, (std::uint32_t seed)) {
    const Stage stage =
        shipped().stage_for({.mode = Mode::football,
                             .team_size = *rc::gen::inRange(1, 5),
                             .map = *rc::gen::element<std::string>("stadium", "rooftop", "moonbase")});
    World world = world_in_play(stage);
    Ball& ball = world.balls()[0];
    Random random{seed};
    Inputs inputs{};
    for (int tick = 0; tick < 1500; ++tick) {
        mash_keys(inputs, stage, random);
        if (tick % 100 == 0) ball.velocity = {random.between(-60, 60), random.between(-60, 60)};
        step(world, inputs, stage);
        const auto contact = deepest_contact(stage.level, ball.position, ball.radius, stage.level.size());
        RC_ASSERT(contact.value_or(Contact{}).depth < 0.01_fx);
    }
}

}  // namespace kickabout
