#include <gtest/gtest.h>

#include "shared/sim/world_fields.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/stages.hpp"

namespace kickabout {

class EveryMode : public testing::TestWithParam<int> {
protected:
    void play_randomly(World& played, int ticks, std::uint32_t seed) const {
        Random random{seed};
        Inputs inputs{};
        for (int tick = 0; tick < ticks; ++tick) {
            mash_keys(inputs, stage, random);
            step(played, inputs, stage);
        }
    }

    Stage stage = shipped().stage_for({.mode = static_cast<Mode>(GetParam()), .team_size = 4});
    World world = world_in_play(stage, 0xffff'ff00);
};

INSTANTIATE_TEST_SUITE_P(, EveryMode, testing::Range(0, static_cast<int>(Mode::last) + 1),
                         [](const auto& mode) {
                             return std::string(info_of(static_cast<Mode>(mode.param)).name);
                         });

TEST_P(EveryMode, RewindingAndReplayingGivesTheSameHash) {
    play_randomly(world, 300, 1);
    World rewound = world, other = world;
    play_randomly(world, 3000, 2);
    play_randomly(rewound, 3000, 2);
    play_randomly(other, 3000, 3);
    EXPECT_EQ(hash(rewound, stage), hash(world, stage));
    EXPECT_NE(hash(other, stage), hash(world, stage));
}

TEST_P(EveryMode, TheListOfFieldsCoversTheWholeWorld) {
    FieldValues values;
    for (std::uint32_t round = 0; round < 300; ++round) {
        play_randomly(world, 50, round);
        flatten(world, stage, values);
        World rebuilt = new_world(stage, world.tick);
        unflatten(values, stage, rebuilt);
        ASSERT_TRUE(rebuilt == world) << round;
    }
}

TEST_P(EveryMode, CopyingWhatIsUsedIsTheSameAsAssignment) {
    play_randomly(world, 500, 1);
    World copy = world_in_play(shipped().stage_for({.mode = Mode::ball_pit, .rules = "crowded"}));
    copy.copy_from(world);
    EXPECT_TRUE(copy == world);
}

TEST_P(EveryMode, AStepAllocatesNothing) {
    const std::int64_t before = allocations_so_far();
    play_randomly(world, 3000, 1);
    EXPECT_EQ(allocations_so_far(), before);
    EXPECT_FALSE(field_ranges(stage).empty());
    EXPECT_GT(allocations_so_far(), before) << "the counter works";
}

}  // namespace kickabout
