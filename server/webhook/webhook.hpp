#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "server/events/events.hpp"
#include "server/pages/links.hpp"
#include "server/webhook/receiver.hpp"

namespace kickabout {

// Posts joins, chat, results and the cup's news, in order, from a thread of its own.
class Webhook {
public:
    enum class Format { json, discord };
    static constexpr std::size_t max_waiting = 1000;
    static constexpr int max_tries = 8;
    static constexpr Duration time_to_answer = std::chrono::seconds(5),
                              time_to_finish = std::chrono::seconds(3);

    // The `bookmark` file says how far posting has got, so that the next run can go on from there. Without
    // one, nothing up to `last_event` is posted.
    Webhook(Url url, Format format, const Links& links, std::filesystem::path bookmark,
            std::int64_t last_event);
    // Posts what is waiting, results and the cup's news first, for up to `time_to_finish`.
    ~Webhook();

    // `json` is as EventFeed gave it. Never waits: with too many waiting, the oldest join or chat is dropped.
    void consume(const StampedEvent& event, const std::string& json);

private:
    struct Item {
        std::string text;
        bool is_news = false;  // It is a result, or news of the cup.
        std::int64_t id = 0;
    };

    void work(const std::stop_token& stop);
    // Gives nothing once it is time to stop, and all has been sent.
    std::optional<std::string> next_body(const std::stop_token& stop);
    // These two return false if nothing more is to be posted.
    bool deliver(const std::string& body, const std::stop_token& stop);
    bool rest(const std::optional<Duration>& asked_for, Duration back_off, const std::stop_token& stop);
    void move_bookmark();
    void warn(const std::string& text);

    const Url url_;
    const Format format_;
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

}  // namespace kickabout
