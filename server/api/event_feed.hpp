#pragma once

#include <deque>
#include <functional>
#include <mutex>
#include <nlohmann/json_fwd.hpp>

#include "server/events/events.hpp"
#include "server/pages/links.hpp"
#include "shared/system/clock.hpp"

namespace kickabout {

// The latest events, as server-sent events. Each listener reads at its own pace, so a stalled one costs the
// others nothing. Any thread may use it.
class EventFeed {
public:
    static constexpr std::size_t max_kept = 10'000;

    explicit EventFeed(const Links& links) : links_(links) {}

    // Takes that as the newest id. Call it at the start, after consuming the last run's events.
    void go_on_from(std::int64_t id);
    // Returns the event's JSON, or an empty string if scripts are not told of it.
    std::string consume(const StampedEvent& event);
    std::int64_t newest() const;
    // Gives the text of the next few events after `cursor`, and advances the cursor.
    std::string read(std::int64_t& cursor) const;
    // `wake` is called after each new event, and must not wait. It may be null.
    void on_event(std::function<void()> wake);

    static nlohmann::json schema();

private:
    const Links& links_;
    mutable std::mutex mutex_;
    std::function<void()> wake_;
    std::deque<std::string> kept_;
    std::int64_t newest_ = 0;
};

}  // namespace kickabout
