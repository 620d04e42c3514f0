#include "server/events/event_queue.hpp"

#include <fmt/format.h>

#include <utility>

#include "shared/system/log.hpp"

namespace kickabout {

void EventQueue::publish(ServerEvent event) {
    constexpr std::size_t usual_bytes = 1024;
    const auto* footage = std::get_if<Footage>(&event);
    const std::size_t bytes =
        usual_bytes + (footage ? footage->frames.capacity() * sizeof(Footage::Frame) : 0);
    dropped_ += !worker_.try_add([this, held = std::move(event)]() mutable { deliver(held); }, bytes);
}

void EventQueue::deliver(ServerEvent& event) {
    if (complete_) complete_(event);
    if (const std::int64_t total = dropped_; std::exchange(drops_logged_, total) != total)
        log_warning(fmt::format("the log, the store and the recordings have missed {} events so far", total));
    for (const Consumer& consume : consumers_) {
        try {
            consume(event);
        } catch (const std::exception& error) {
            log_warning(fmt::format("an event was not handled: {}", error.what()));
        }
    }
}

}  // namespace kickabout
