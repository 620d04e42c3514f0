#include <gtest/gtest.h>

#include "shared/content/npc.hpp"
#include "shared/sim/terrain.hpp"
#include "tests/support/stages.hpp"

namespace kickabout {

class Walker : public testing::Test {
protected:
    Stage stage = shipped().stage_for({.mode = Mode::clubhouse});
    const MapEntry& map = *shipped().find_map("clubhouse");
    World world = world_in_play(stage);
    Player& player = world.players()[0];
};

TEST_F(Walker, WalksEightWaysNoFasterOnADiagonalAndKeepsFacingOnStopping) {
    for (const std::int8_t x : {-1, 0, 1}) {
        for (const std::int8_t y : {-1, 0, 1}) {
            if (x == 0 && y == 0) continue;
            const Vec2 from = player.position;
            play(world, stage, 1, {Input{x, y}});
            EXPECT_LE(length(player.position - from), 4);
            EXPECT_GT(length(player.position - from), 3.99_fx);
            EXPECT_EQ(player.state, PlayerState::walk);
            play(world, stage, 1);
            EXPECT_EQ(std::tuple(player.state, player.facing_x, player.facing_y),
                      std::tuple(PlayerState::idle, x, y));
        }
    }
}

TEST_F(Walker, ThirtyTwoWanderWithoutEnteringAWallFurnitureOrAnNpc) {
    ASSERT_EQ(world.seat_count, 32);
    ASSERT_GE(stage.level.obstacles.size(), 4U);
    Random random;
    Inputs inputs{};
    for (int tick = 0; tick < 3000; ++tick) {
        mash_keys(inputs, stage, random);
        step(world, inputs, stage);
        for (const Player& walker : world.players()) {
            const Box feet = walker.hitbox(stage.rules.player);
            ASSERT_FALSE(touches(stage.level, feet, Tile::solid));
            for (const Box& npc : stage.level.obstacles) ASSERT_FALSE(npc.overlaps(feet));
        }
    }
}

TEST_F(Walker, TheLevelListsDoorsToEveryModeAndNpcsWhoGreetWhoeverIsNear) {
    std::set<Mode> modes;
    for (const auto& exit : map.exits) modes.insert(exit.second.destination.mode);
    EXPECT_EQ(modes, (std::set{Mode::football, Mode::castle, Mode::ball_pit}));
    EXPECT_GE(map.npcs.size(), 4U);
    for (const NpcPlace& npc : map.npcs)
        EXPECT_NE(shipped().find_character("walker", npc.character)->greeting, "");
    EXPECT_TRUE(is_near_enough_to_greet({0, 0}, {60, 60}));
    EXPECT_FALSE(is_near_enough_to_greet({0, 0}, {200, 0}));
}

TEST(Npc, ScaleAndSpeedAreSharesOfTheScene) {
    const Character character{.kind = CharacterKind::walker, .scale = 5, .speed = 640};
    EXPECT_EQ(drawn_height(character, {}), 720 / 5);
    const NpcPlace place{.path = {{0, 0}, {100, 0}, {100, 50}}};
    EXPECT_EQ(npc_pose(place, character, 60).feet, (MapPoint{100, 20}));
    EXPECT_EQ(npc_pose(place, character, 60).facing, SpriteDirection::down);
    EXPECT_EQ(npc_pose(place, character, 140).feet, (MapPoint{20, 0}));
    EXPECT_EQ(npc_pose(place, character, 140).facing, SpriteDirection::left);
}

}  // namespace kickabout
