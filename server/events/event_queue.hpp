#pragma once

#include <atomic>

#include "server/events/events.hpp"
#include "shared/system/worker.hpp"

namespace kickabout {

// Carries events from the tick to their consumers, in order, on a thread of its own.
class EventQueue {
public:
    static constexpr std::size_t default_bytes = 256 << 20;

    // A consumer that needs the disk or the network hands the work on, so that it holds up no other.
    using Consumer = std::function<void(const StampedEvent&)>;

    explicit EventQueue(std::vector<Consumer> consumers, std::size_t max_bytes = default_bytes)
        : consumers_(std::move(consumers)), max_recorded_bytes_(max_bytes / 8 * 7), worker_(max_bytes) {}

    // Never waits. Results, cups and audit entries always fit, and recorded frames never fill the queue. Any
    // other event that does not fit is dropped and counted.
    void publish(StampedEvent event);
    // Waits until the consumers have had all that was published before.
    void flush();
    std::int64_t dropped() const { return dropped_; }

private:
    void deliver(const StampedEvent& event);

    const std::vector<Consumer> consumers_;
    const std::size_t max_recorded_bytes_;
    std::atomic<std::size_t> recorded_bytes_ = 0;
    std::atomic<std::int64_t> dropped_ = 0;
    std::int64_t drops_logged_ = 0;
    Worker worker_;  // It comes last, since it delivers what is left as it ends.
};

}  // namespace kickabout
