#include "server/events/event_queue.hpp"

#include <gmock/gmock.h>

#include <latch>
#include <map>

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
        for (const char* text : {"one", "two", "three"}) queue.publish({RoomWarning{"den", text}});
        EXPECT_EQ(queue.dropped(), 1);
        released.count_down();
    }
    EXPECT_THAT(seen, testing::ElementsAre("one", "two"));
}

TEST(EventQueue, ReplayFramesCrowdOutNothingElseAndNothingCrowdsOutAResult) {
    std::latch released(1);
    std::map<std::size_t, int> seen;
    const auto stuck = [&](const ServerEvent& event) {
        released.wait();
        ++seen[event.index()];
    };
    const std::vector<ServerEvent> history{MatchResult{}, CupChanged{}, AuditEntry{}};
    const ServerEvent chat = ChatSaid{};
    EventQueue queue({stuck}, 16 << 10);
    for (int count = 0; count < 100; ++count) queue.publish({RecordedFrames{}});
    for (int count = 0; count < 100; ++count) queue.publish({chat});
    for (int count = 0; count < 100; ++count) {
        for (const ServerEvent& event : history) queue.publish({event});
    }
    released.count_down();
    queue.flush();
    EXPECT_EQ(seen[chat.index()], 2);
    for (const ServerEvent& event : history) EXPECT_EQ(seen[event.index()], 100);
}

}  // namespace kickabout
