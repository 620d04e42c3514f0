#include "server/events/event_queue.hpp"

#include <fmt/format.h>

#include <future>
#include <utility>

#include "shared/system/log.hpp"

namespace kickabout {

void EventQueue::publish(StampedEvent event) {
    constexpr std::size_t usual_bytes = 1024;
    const auto* recorded = std::get_if<RecordedFrames>(&event);
    const std::size_t recorded_bytes =
        recorded ? usual_bytes + recorded->frames.capacity() * sizeof(RecordedFrames::Frame) : 0;
    const std::size_t bytes = is_history(event) ? 0 : std::max(recorded_bytes, usual_bytes);
    auto job = [this, recorded_bytes, held = std::move(event)] {
        deliver(held);
        recorded_bytes_ -= recorded_bytes;
    };
    const bool fits = (recorded_bytes_ += recorded_bytes) <= max_recorded_bytes_ || recorded_bytes == 0;
    if (fits && worker_.try_add(std::move(job), bytes)) return;
    recorded_bytes_ -= recorded_bytes;
    ++dropped_;
}

void EventQueue::flush() {
    const auto reached = std::make_shared<std::promise<void>>();
    const std::future<void> done = reached->get_future();
    worker_.try_add([reached] { reached->set_value(); }, 0);
    done.wait();
}

void EventQueue::deliver(const StampedEvent& event) {
    if (const std::int64_t total = dropped_; std::exchange(drops_logged_, total) != total)
        log_warning(fmt::format("the log and the recordings have missed {} events so far", total));
    for (const Consumer& consume : consumers_) {
        try {
            consume(event);
        } catch (const std::exception& error) {
            log_warning(fmt::format("an event was not handled: {}", error.what()));
        }
    }
}

}  // namespace kickabout
