#include "server/room/input_buffer.hpp"

#include <gtest/gtest.h>

namespace kickabout {

constexpr Input running{.move_x = 1}, kicking{.move_x = 1, .action = Action::kick};

TEST(InputBuffer, ATicksFirstInputStands) {
    InputBuffer buffer;
    buffer.receive(5, running, 0);
    buffer.receive(5, kicking, 0);
    EXPECT_EQ(buffer.take(4), Input{});
    EXPECT_EQ(buffer.take(5), running);
}

TEST(InputBuffer, AMissingInputRepeatsDirectionsForAWhileButNeverAPress) {
    InputBuffer buffer;
    buffer.receive(1, kicking, 0);
    EXPECT_EQ(buffer.take(1), kicking);
    Tick tick = 2;
    for (; tick <= 1 + InputBuffer::max_ticks_repeated; ++tick) EXPECT_EQ(buffer.take(tick), running);
    EXPECT_EQ(buffer.take(tick), Input{});
}

TEST(InputBuffer, ALatePressAppliesOnceOnTheNextTick) {
    InputBuffer buffer;
    buffer.receive(8, {.jump = true, .action = Action::lob}, 10);
    buffer.receive(9, {}, 10);
    EXPECT_EQ(buffer.take(11), (Input{.jump = true, .action = Action::lob}));
    buffer.receive(8, {.jump = true, .action = Action::lob}, 11);
    EXPECT_EQ(buffer.take(12), Input{});
}

TEST(InputBuffer, EveryButtonAppliesOnceWhenLateAndOnlyAHeldOneIsRepeated) {
    for (const Button& button : all_buttons) {
        Input down;
        button.set(down, true);
        InputBuffer buffer;
        buffer.receive(8, down, 10);
        buffer.receive(9, {}, 10);
        EXPECT_EQ(buffer.take(11), down);
        EXPECT_EQ(buffer.take(12), Input{});
        buffer.receive(13, down, 12);
        EXPECT_EQ(buffer.take(13), down);
        EXPECT_EQ(button.is_down(buffer.take(14)), button.is_held());
    }
}

TEST(InputBuffer, ALatePressWaitsForATickThatHasNoneOfItsOwn) {
    InputBuffer buffer;
    buffer.receive(9, {.action = Action::lob}, 10);
    buffer.receive(11, kicking, 10);
    EXPECT_EQ(buffer.take(11), kicking);
    EXPECT_EQ(buffer.take(12).action, Action::lob);
}

TEST(InputBuffer, APressThatWasOnTimeIsNotAppliedAgainWhenItIsResent) {
    InputBuffer buffer;
    buffer.receive(1, kicking, 0);
    buffer.take(1);
    buffer.receive(1, kicking, 1);
    EXPECT_EQ(buffer.take(2), running);
}

TEST(InputBuffer, IgnoresWhatIsFarTooEarlyOrLate) {
    InputBuffer buffer;
    buffer.receive(1000 - InputBuffer::max_ticks_late, kicking, 1000);
    buffer.receive(1001 + InputBuffer::max_ticks_early, kicking, 1000);
    for (Tick tick = 1001; tick < 1300; ++tick) ASSERT_EQ(buffer.take(tick), Input{});
}

}  // namespace kickabout
