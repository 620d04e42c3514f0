#include "server/ops/webhook/webhook.hpp"

#include <httplib.h>
#include <regex>

#include "server/ops/api/json.hpp"
#include "server/ops/webhook/discord.hpp"
#include "shared/system/log.hpp"
#include "shared/system/program.hpp"

namespace kickabout {
namespace {

using namespace std::chrono_literals;

constexpr Duration longest_back_off = 60s;

// Nothing unless it is a number of seconds.
std::optional<Duration> seconds_in(const std::string& text) try {
    return from_ms(1000 * parse_number(text, 0, 24 * 3600));
} catch (const UsageError&) {
    return std::nullopt;
}

// What the receiver has asked for, in the ways that Discord documents.
std::optional<Duration> pause_asked_for(const httplib::Response& reply) {
    if (reply.status == 429) {
        const Json body = Json::parse(reply.body.substr(0, 1000), nullptr, false);
        const auto exact =
            body.contains("retry_after") ? seconds_in(body["retry_after"].dump()) : std::nullopt;
        return std::max(exact, seconds_in(reply.get_header_value("Retry-After")));
    }
    return reply.get_header_value("X-RateLimit-Remaining") == "0"
               ? seconds_in(reply.get_header_value("X-RateLimit-Reset-After"))
               : std::nullopt;
}

}  // namespace

WebhookUrl WebhookUrl::parse(const std::string& text) {
    static const std::regex form(R"((https?://(?:[\w.-]+|\[[0-9a-fA-F:]+\])(?::\d{1,5})?)([/?][!-~]*)?)");
    std::smatch parts;
    if (text.size() > 1000 || !std::regex_match(text, parts, form))
        throw UsageError(
            "it must be a link that starts with http:// or https://, with no space or user name");
    const std::string path = parts[2];
    return {parts[1], path.starts_with('/') ? path : "/" + path};
}

Webhook::Webhook(WebhookUrl url, Format format, const Links& links)
    : url_(std::move(url)),
      format_(format),
      links_(links),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

void Webhook::consume(const ServerEvent& event) {
    std::string item = discord_line(event, links_);
    if (item.empty()) return;
    if (format_ == Format::json) item = text_of(json_of(event, links_));
    const std::lock_guard lock(mutex_);
    if (waiting_.size() == max_waiting) waiting_.pop_front();
    waiting_.push_back(std::move(item));
    added_.notify_one();
}

void Webhook::work(const std::stop_token& stop) {
    httplib::Client client(url_.origin);
    client.set_connection_timeout(3s);
    client.set_read_timeout(5s);
    client.set_write_timeout(5s);
    client.set_url_encode(false);
    client.set_default_headers({{"User-Agent", "Kickabout"}});
    while (const std::optional<std::string> body = next_body(stop)) {
        Duration back_off = 1s;
        for (int tries = 1; tries <= max_tries;
             ++tries, back_off = std::min(2 * back_off, longest_back_off)) {
            const httplib::Result reply = client.Post(url_.path, *body, "application/json");
            const int status = reply ? reply->status : 0;
            const std::optional<Duration> pause = reply ? pause_asked_for(*reply) : std::nullopt;
            // Discord blocks an address that keeps calling a webhook that is gone.
            if (format_ == Format::discord && (status == 401 || status == 403 || status == 404))
                return log_warning(fmt::format(
                    "Discord answered {}, so the webhook is off until a restart; check its link", status));
            const bool is_sent = status / 100 == 2,
                       may_pass = status == 0 || status == 408 || status == 429 || status >= 500;
            if (!is_sent && status != 429)
                warn(reply ? fmt::format("it answered {}", status) : httplib::to_string(reply.error()));
            if (stop.stop_requested() && (!is_sent || pause)) return;
            rest(pause.value_or(may_pass ? back_off : Duration{}), stop);
            if (stop.stop_requested() && pause) return;
            if (!may_pass) break;
        }
    }
}

std::optional<std::string> Webhook::next_body(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    if (!added_.wait(lock, stop, [this] { return !waiting_.empty(); })) return std::nullopt;
    if (format_ == Format::discord) return take_discord_message(waiting_);
    std::string body = std::move(waiting_.front());
    waiting_.pop_front();
    return body;
}

void Webhook::rest(Duration time, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    added_.wait_for(lock, stop, time, [] { return false; });
}

void Webhook::warn(const std::string& text) {
    if (Clock::now() < next_warning_) return;
    next_warning_ = Clock::now() + 10min;
    log_warning(fmt::format("the webhook at {} is failing: {}", url_.origin, text));
}

}  // namespace kickabout
