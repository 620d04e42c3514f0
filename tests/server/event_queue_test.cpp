#include "server/events/event_queue.hpp"

#include <gmock/gmock.h>

#include <latch>

namespace kickabout {

TEST(EventQueue, AStuckOrThrowingConsumerCostsEventsAndNeverTheTick) {
    std::latch released(1);
    std::vector<std::string> seen;
    const std::thread::id tick_thread = std::this_thread::get_id();
    const auto stuck = [&](const ServerEvent&) {
        released.wait();
        throw std::runtime_error("a planted fault");
    };
    const auto sound = [&](const ServerEvent& event) {
        EXPECT_NE(std::this_thread::get_id(), tick_thread);
        seen.push_back(std::get<RoomWarning>(event).text);
    };
    {
        EventQueue queue({stuck, sound}, 2048);
        for (const char* text : {"one", "two", "three"}) queue.publish(RoomWarning{"den", text});
        EXPECT_EQ(queue.dropped(), 1);
        released.count_down();
    }
    EXPECT_THAT(seen, testing::ElementsAre("one", "two"));
}

}  // namespace kickabout
