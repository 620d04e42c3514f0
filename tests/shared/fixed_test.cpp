#include <gtest/gtest.h>

#include "shared/sim/geometry.hpp"
#include "shared/sim/tick.hpp"

namespace kickabout {

TEST(Fixed, FrictionStopsMotionEitherWay) {
    Fixed right = 5, left = -5;
    for (int tick = 0; tick < 2000; ++tick) {
        right *= 0.99_fx;
        left *= 0.99_fx;
        ASSERT_EQ(left, -right);
    }
    EXPECT_EQ(left, 0);
}

TEST(Fixed, HypotIsExact) {
    EXPECT_EQ(hypot(Fixed(-3000), Fixed(4000)), 5000);
    EXPECT_EQ(hypot(Fixed(1), Fixed(1)).raw, 92681);
}

TEST(Fixed, WithinCopesWithTheWidthOfAHugeMap) {
    EXPECT_FALSE(within({1 << 20, 1 << 20}, 100));
    EXPECT_TRUE(within({60, -79}, 100));
    EXPECT_FALSE(within({60, -80}, 100));
}

TEST(Fixed, LimitedCopesWithTheWidthOfAHugeMap) {
    EXPECT_EQ(limited({-750'000, 1'000'000}, 400), (Vec2{-240, 320}));
}

TEST(Tick, CountsAcrossItsWrap) {
    EXPECT_EQ(ticks_between(0xffff'fffe, 3), 5);
    EXPECT_EQ(expand(shorten(3), 0xffff'fffe), 3U);
    EXPECT_EQ(expand(shorten(0x1'fff0), 0x2'0005), 0x1'fff0U);
    EXPECT_EQ(ticks_since(0xfffe, 0x1'0003), 5);
}

}  // namespace kickabout
