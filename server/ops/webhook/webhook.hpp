#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "server/events/events.hpp"
#include "server/ops/links.hpp"
#include "shared/system/clock.hpp"

namespace kickabout {

struct WebhookUrl {
    std::string origin, path;

    // Throws a UsageError, which leaves the link out, since it is a secret.
    static WebhookUrl parse(const std::string& text);
};

// Posts joins, chat, results and the cup's news, in order, from a thread of its own.
class Webhook {
public:
    enum class Format { json, discord };
    static constexpr std::size_t max_waiting = 1000;
    static constexpr int max_tries = 8;

    Webhook(WebhookUrl url, Format format, const Links& links);

    // Never waits. With too many waiting, the oldest is dropped.
    void consume(const ServerEvent& event);

private:
    void work(const std::stop_token& stop);
    // Nothing once it is time to stop, and all has been sent.
    std::optional<std::string> next_body(const std::stop_token& stop);
    void rest(Duration time, const std::stop_token& stop);
    void warn(const std::string& text);

    const WebhookUrl url_;
    const Format format_;
    const Links& links_;
    Time next_warning_;

    std::mutex mutex_;
    std::condition_variable_any added_;
    std::deque<std::string> waiting_;
    std::jthread thread_;
};

}  // namespace kickabout
