#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <list>
#include <mutex>
#include <thread>

#include "server/events/events.hpp"
#include "server/events/webhook_settings.hpp"
#include "server/pages/links.hpp"
#include "server/webhook/receiver.hpp"

namespace kickabout {

// Someone who comes back from a dropped link is no news, and a password keeps a room's chat to itself. Nor
// does Discord hear of a game against bots that was not finished.
bool may_be_posted(const ServerEvent& event, bool to_discord = false);

// Posts the events that were chosen for it, in order, from a thread of its own.
class Webhook {
public:
    static constexpr std::size_t max_waiting = 1000;
    static constexpr int max_tries = 8;
    static constexpr Duration time_to_answer = std::chrono::seconds(5),
                              time_to_finish = std::chrono::seconds(3);

    // The `bookmark` file says how far posting has got, so that the next run can go on from there. Without
    // one, nothing up to `last_event` is posted.
    Webhook(WebhookSettings settings, const Links& links, std::filesystem::path bookmark,
            std::int64_t last_event);
    ~Webhook() { finish(); }

    // Has what is waiting posted, results and the league's news first, for up to `time_to_finish`. It is the
    // destructor that waits for that.
    void finish();

    // `json` is as EventFeed gave it. Never waits: with too many waiting, the oldest that is not news is
    // dropped.
    void consume(const StampedEvent& event, const std::string& json);

private:
    struct Item {
        std::string text;
        bool is_news = false;  // It is a result between people, or news of the league.
        std::int64_t id = 0;
        bool is_result = false;
    };

    void work(const std::stop_token& stop);
    // Gives nothing once it is time to stop, and all has been sent.
    std::optional<std::string> next_body(const std::stop_token& stop);
    // These two return false if nothing more is to be posted.
    bool deliver(const std::string& body, const std::stop_token& stop);
    bool rest(const std::optional<Duration>& asked_for, Duration back_off, const std::stop_token& stop);
    void move_bookmark();
    void warn(const std::string& text);

    const WebhookSettings settings_;
    const Links& links_;
    const std::filesystem::path bookmark_;
    Time next_warning_;
    std::atomic<Time> finish_by_ = Time::max();

    std::mutex mutex_;
    std::condition_variable_any added_;
    std::deque<Item> waiting_;
    std::int64_t newest_;  // This is the id of the last event that was taken in, or had been posted before.
    std::jthread thread_;
};

// All of a server's webhooks. Their bookmarks are kept in `folder`.
class Webhooks {
public:
    Webhooks(const std::vector<WebhookSettings>& all, const Links& links, const std::filesystem::path& folder,
             std::int64_t last_event);
    ~Webhooks();

    bool empty() const { return hooks_.empty(); }
    void consume(const StampedEvent& event, const std::string& json);

private:
    std::list<Webhook> hooks_;
};

}  // namespace kickabout
