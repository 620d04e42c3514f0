#include <gtest/gtest.h>

#include "tests/support/stages.hpp"

namespace kickabout {

class FootballerMotion : public testing::Test {
protected:
    void hold(const Input& input, int ticks = 1, int seat = 0) {
        Inputs inputs{};
        inputs[seat] = input;
        play(world, stage, ticks, inputs);
    }

    Stage stage = football_stage();
    World world = world_in_play(stage);
    Player& left = world.players()[0];
    Player& right = world.players()[1];
};

TEST_F(FootballerMotion, DropsInFromTheTop300PixelsFromTheirOwnEnd) {
    const World fresh = new_world(stage);
    const int size = stage.rules.player.drawn_size;
    EXPECT_EQ(size, 150);
    EXPECT_EQ(fresh.players()[0].position, (Vec2{300 + size / 2, size}));
    EXPECT_EQ(fresh.players()[1].position, (Vec2{1280 - 300 - size / 2, size}));
    EXPECT_EQ(left.position.y, stage.level.size().y - 90);
}

TEST_F(FootballerMotion, RunsFivePixelsATick) {
    hold({.move_x = 1}, 10);
    EXPECT_EQ(left.position.x, 375 + 50);
}

TEST_F(FootballerMotion, JumpPeaksAt164AndLasts81Ticks) {
    const Fixed floor = left.position.y;
    hold({.jump = true});
    Fixed peak = 0;
    int ticks = 1;
    for (; !left.grounded; ++ticks) {
        hold({});
        peak = std::max(peak, floor - left.position.y);
        ASSERT_LE(left.position.y, floor);
    }
    EXPECT_NEAR(peak.to_double(), 164, 1);
    EXPECT_NEAR(ticks, 81, 1);
    EXPECT_EQ(left.velocity.y, 0);
}

TEST_F(FootballerMotion, HoldingJumpJumpsAgainOnLanding) {
    do {
        hold({.jump = true});
    } while (!left.grounded);
    hold({.jump = true});
    EXPECT_EQ(left.velocity.y, -8);
}

TEST_F(FootballerMotion, StatesFollowTheirPriority) {
    EXPECT_EQ(left.state, PlayerState::idle);
    hold({.move_x = 1});
    EXPECT_EQ(left.state, PlayerState::move_forward);
    hold({.move_x = 1, .action = Action::kick});
    EXPECT_EQ(left.state, PlayerState::kick);
    hold({.move_x = -1}, 30);
    EXPECT_EQ(left.state, PlayerState::move_backward);
    hold({.move_x = 1, .jump = true});
    EXPECT_EQ(left.state, PlayerState::jump);
    hold({.action = Action::kick});
    EXPECT_EQ(left.state, PlayerState::volley);
}

TEST_F(FootballerMotion, OnlyAChangeOfStateRestartsTheAnimation) {
    hold({.move_x = 1}, 10);
    EXPECT_EQ(ticks_since(left.state_since, world.tick), 9);
    hold({});
    EXPECT_EQ(ticks_since(left.state_since, world.tick), 0);
}

TEST_F(FootballerMotion, AlwaysFacesTheOpposingGoal) {
    hold({.move_x = 1}, 1, 1);
    EXPECT_EQ(right.state, PlayerState::move_backward);
    EXPECT_EQ(right.facing_x, -1);
    hold({.move_x = -1}, 1, 1);
    EXPECT_EQ(right.state, PlayerState::move_forward);
}

TEST_F(FootballerMotion, OpponentsBlockEachOther) {
    for (int tick = 0; tick < 400; ++tick) {
        world.balls()[0].position = {640, 100};
        hold({.move_x = 1});
        ASSERT_GE(right.position.x - left.position.x, stage.rules.player.width - 0.01_fx);
    }
    EXPECT_EQ(right.position.x, 1280 - stage.rules.player.width / 2) << "pushed into the back of the goal";
}

TEST_F(FootballerMotion, CanStandOnAnOpponentAndJumpOff) {
    left.position = right.position - Vec2{10, 200};
    hold({}, 60);
    EXPECT_TRUE(left.grounded);
    EXPECT_EQ(left.position.y, right.position.y - stage.rules.player.height);
    hold({.jump = true}, 5);
    EXPECT_LT(left.position.y, right.position.y - stage.rules.player.height - 30);
}

TEST(Footballers, TeamMatesPassThrough) {
    const Stage stage = football_stage(2);
    World world = world_in_play(stage);
    const Vec2 mate = world.players()[2].position;
    world.players()[0].position = mate - Vec2{100, 0};
    play(world, stage, 40, {Input{.move_x = 1}});
    EXPECT_EQ(world.players()[0].position.x, mate.x + 100);
    EXPECT_EQ(world.players()[2].position, mate);
}

TEST(Footballers, LargerTeamsGetALargerPitch) {
    for (int size = 2; size <= 4; ++size) {
        EXPECT_GT(football_stage(size).level.size().x, football_stage(size - 1).level.size().x);
    }
}

TEST(Footballers, EveryCountryHasItsOwnAnimationForEachState) {
    const std::vector<std::string> countries = shipped().character_ids("footballer");
    EXPECT_GE(countries.size(), 8U);
    for (const std::string& country : countries) {
        const auto& animations = shipped().find_character("footballer", country)->sprites.animations;
        for (int state = 0; state <= static_cast<int>(PlayerState::sulk); ++state) {
            EXPECT_TRUE(animations.contains(name_of(static_cast<PlayerState>(state)))) << country << state;
        }
        EXPECT_EQ(animations.at("idle").frames.size(), 18U);
        EXPECT_EQ(animations.at("idle").frames[0].duration_ms, 50);
    }
}

}  // namespace kickabout
