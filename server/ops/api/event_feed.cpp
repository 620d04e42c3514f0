#include "server/ops/api/event_feed.hpp"

#include "server/ops/api/json.hpp"

namespace kickabout {
namespace {

std::string server_sent(std::int64_t id, const std::string& json) {
    return fmt::format("id: {}\ndata: {}\n\n", id, json);
}

}  // namespace

// Ids start from the clock, so that those of an earlier run are lower, and show as a gap.
EventFeed::EventFeed(const Links& links)
    : links_(links),
      newest_(std::chrono::duration_cast<std::chrono::microseconds>(
                  std::chrono::system_clock::now().time_since_epoch())
                  .count()) {}

std::string EventFeed::consume(const ServerEvent& event) {
    Json data = json_of(event, links_);
    if (data.is_null()) return "";
    const std::lock_guard lock(mutex_);
    data["event_id"] = ++newest_;
    std::string json = text_of(data);
    kept_.push_back(server_sent(newest_, json));
    if (kept_.size() > max_kept) kept_.pop_front();
    changed_.notify_all();
    return json;
}

std::int64_t EventFeed::newest() const {
    const std::lock_guard lock(mutex_);
    return newest_;
}

std::optional<std::string> EventFeed::read(std::int64_t& cursor, Duration wait) const {
    constexpr std::size_t enough_bytes = 16 << 10;
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, wait, [&] { return closed_ || cursor != newest_; });
    if (closed_ && cursor == newest_) return std::nullopt;
    const std::int64_t before_oldest = newest_ - std::ssize(kept_);
    std::string text;
    if (cursor < before_oldest || cursor > newest_) {
        if (cursor != 0) text = server_sent(before_oldest, text_of({{"type", "missed"}}));
        cursor = before_oldest;
    }
    while (cursor < newest_ && text.size() < enough_bytes) text += kept_[cursor++ - before_oldest];
    return text;
}

void EventFeed::close() {
    const std::lock_guard lock(mutex_);
    closed_ = true;
    changed_.notify_all();
}

}  // namespace kickabout
