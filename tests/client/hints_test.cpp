#include <gmock/gmock.h>

#include "tests/client/watched_room.hpp"

namespace kickabout {
namespace {

TEST(Hints, NameEachCouchPlayersKeysUntilThatPlayerHasUsedThem) {
    TestScreen screen;
    WatchedRoom room(screen, football_stage(), "stadium", {0, 1});
    room.options.keys.push_back({"A", "D", "W", "S", {"W", "H", "N", "U", "H", "M"}});
    Hints hints;
    room.options.hints = &hints;
    room.play(20 * ticks_per_second);
    const auto first_keys = [&] {
        room.play(1);
        room.draw();
        return std::pair(hints.on_show()[0][0].keys[0], hints.on_show()[1][0].keys[0]);
    };
    EXPECT_THAT(first_keys(), testing::Pair("Left", "A"));
    room.play(1, {Input{}, Input{.move_x = 1}});
    EXPECT_THAT(first_keys(), testing::Pair("Left", "H"));
    hints.note(1, {.action = Action::kick});
    EXPECT_THAT(first_keys(), testing::Pair("Left", "W"));
}

}  // namespace
}  // namespace kickabout
