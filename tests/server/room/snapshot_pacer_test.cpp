#include "server/room/snapshot_pacer.hpp"

#include <gtest/gtest.h>

namespace kickabout {
namespace {

int wait_after_a_late_acknowledgement(std::size_t bytes, bool whole) {
    SnapshotPacer pacer;
    pacer.note_acknowledged(0, 5);
    pacer.note_acknowledged(1, 100);
    pacer.note_sent(100, bytes, whole);
    int wait = 0;
    while (!pacer.is_due(100 + wait)) ++wait;
    return wait;
}

TEST(SnapshotPacer, WaitsLongerAsChangesPileUpButNotForAWorldsOwnSize) {
    EXPECT_EQ(wait_after_a_late_acknowledgement(10, false), 4);
    EXPECT_EQ(wait_after_a_late_acknowledgement(300, false), 31);
    EXPECT_EQ(wait_after_a_late_acknowledgement(300, true), 4);
}

}  // namespace
}  // namespace kickabout
