#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>

#include "server/events/events.hpp"
#include "server/ops/links.hpp"
#include "shared/system/clock.hpp"

namespace kickabout {

// The latest events, as server-sent events. Each listener reads at its own pace, so a stalled one costs the
// others nothing. Safe from any thread.
class EventFeed {
public:
    static constexpr std::size_t max_kept = 10'000;

    explicit EventFeed(const Links& links);

    // Returns its JSON, which holds the id that it was given. Empty for one that scripts are not told of.
    std::string consume(const ServerEvent& event);
    std::int64_t newest() const;
    // The text of the next few after `cursor`, which it moves on. Empty if none comes in time, and nothing
    // once the feed is closed.
    std::optional<std::string> read(std::int64_t& cursor, Duration wait) const;
    void close();

private:
    const Links& links_;
    mutable std::mutex mutex_;
    mutable std::condition_variable changed_;
    std::deque<std::string> kept_;
    std::int64_t newest_;
    bool closed_ = false;
};

}  // namespace kickabout
