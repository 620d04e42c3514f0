#include "server/webhook/webhook.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "server/webhook/discord.hpp"
#include "shared/system/files.hpp"
#include "shared/system/log.hpp"

namespace kickabout {
namespace {

using namespace std::chrono_literals;

constexpr Duration longest_back_off = 60s, back_off_when_finishing = 250ms;

bool is_between_people(const MatchResult& result) {
    std::set<PublicKey> keys;
    for (const MatchResult::Entry& entry : result.entries) {
        if (entry.key) keys.insert(*entry.key);
    }
    return keys.size() > 1;
}

}  // namespace

bool may_be_posted(const ServerEvent& event, bool to_discord) {
    if (const auto* result = std::get_if<MatchResult>(&event))
        return !to_discord || !result->unfinished || is_between_people(*result);
    if (const auto* joined = std::get_if<PlayerJoined>(&event)) return !joined->resumed;
    if (const auto* said = std::get_if<ChatSaid>(&event)) return !said->is_private;
    return is_told_to_scripts(event);
}

Webhook::Webhook(WebhookSettings settings, const Links& links, std::filesystem::path bookmark,
                 std::int64_t last_event)
    : settings_(std::move(settings)), links_(links), bookmark_(std::move(bookmark)), newest_(last_event) {
    if (std::int64_t posted = 0; std::ifstream(bookmark_) >> posted) newest_ = std::min(posted, last_event);
    thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
}

void Webhook::finish() {
    std::unique_lock lock(mutex_);
    std::stable_partition(waiting_.begin(), waiting_.end(), [](const Item& item) { return item.is_news; });
    lock.unlock();
    finish_by_ = std::min(finish_by_.load(), Clock::now() + time_to_finish);
    thread_.request_stop();
}

void Webhook::consume(const StampedEvent& event, const std::string& json) {
    if (!may_be_posted(event, settings_.is_discord) || !settings_.events.contains(event_types[event.index()]))
        return;
    const auto* result = std::get_if<MatchResult>(&event);
    const bool is_news =
        result ? is_between_people(*result)
               : std::holds_alternative<CupChanged>(event) || std::holds_alternative<SeasonClosed>(event);
    Item item{json, is_news, event.id, result != nullptr};
    if (settings_.is_discord)
        item.text = result ? discord_card(*result, event.time, links_) : discord_line(event);
    const std::lock_guard lock(mutex_);
    if (event.id <= newest_) return;
    newest_ = event.id;
    waiting_.push_back(std::move(item));
    if (waiting_.size() > max_waiting) waiting_.erase(std::ranges::min_element(waiting_, {}, &Item::is_news));
    added_.notify_one();
}

void Webhook::work(const std::stop_token& stop) {
    move_bookmark();
    while (const std::optional<std::string> body = next_body(stop)) {
        if (!deliver(*body, stop)) return;
        move_bookmark();
    }
}

void Webhook::move_bookmark() try {
    std::unique_lock lock(mutex_);
    const std::int64_t posted =
        waiting_.empty() ? newest_ : std::ranges::min_element(waiting_, {}, &Item::id)->id - 1;
    lock.unlock();
    write_whole_file(bookmark_, fmt::format("{}\n", posted));
} catch (const std::runtime_error&) {
    // One that is out of date would have the next run post it all again.
    std::error_code ignored;
    remove(bookmark_, ignored);
}

std::optional<std::string> Webhook::next_body(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    if (!added_.wait(lock, stop, [this] { return !waiting_.empty(); })) return std::nullopt;
    Item item = std::move(waiting_.front());
    waiting_.pop_front();
    if (!settings_.is_discord) return std::move(item.text);
    // Discord takes few posts a minute, so each has as much as will fit.
    const auto add = item.is_result ? add_discord_card : add_discord_line;
    while (!waiting_.empty() && waiting_.front().is_result == item.is_result &&
           add(item.text, waiting_.front().text))
        waiting_.pop_front();
    return item.is_result ? discord_message_of_cards(item.text) : discord_message(item.text);
}

bool Webhook::deliver(const std::string& body, const std::stop_token& stop) {
    // Discord may block a caller that does not name itself in this form. The project has no site to name.
    const std::string user_agent =
        settings_.is_discord ? "DiscordBot (https://kickabout.invalid, " KICKABOUT_VERSION ")" : "Kickabout";
    Duration back_off = 1s;
    for (int tries = 1; tries <= max_tries; ++tries, back_off = std::min(2 * back_off, longest_back_off)) {
        const Time deadline = Clock::now() + time_to_answer;
        const WebhookAnswer answer = post_json(settings_.url, user_agent, body, [&] {
            return Clock::now() >= std::min(deadline, finish_by_.load());
        });
        const int status = answer.status;
        // Discord blocks an address that keeps calling a webhook that is gone.
        if (settings_.is_discord && (status == 401 || status == 403 || status == 404)) {
            log_warning(fmt::format(
                "Discord answered {}, so the webhook is off until a restart; check its link", status));
            return false;
        }
        if (!answer.trouble.empty() && status != 429) warn(answer.trouble);
        const bool may_pass = status == 0 || status == 408 || status == 429 || status >= 500;
        if (!rest(answer.pause, may_pass ? back_off : Duration{}, stop)) {
            const std::lock_guard lock(mutex_);
            if (may_pass || !waiting_.empty())
                log_warning("the server has stopped before the webhook took all of its posts");
            return false;
        }
        if (!may_pass) break;
    }
    return true;
}

// Stopping cuts a back-off short, but never a pause that the receiver has asked for.
bool Webhook::rest(const std::optional<Duration>& asked_for, Duration back_off, const std::stop_token& stop) {
    const Time began = Clock::now();
    std::unique_lock lock(mutex_);
    added_.wait_for(lock, stop, asked_for.value_or(back_off), [] { return false; });
    lock.unlock();
    const Time next_try = began + asked_for.value_or(std::min(back_off, back_off_when_finishing));
    if (next_try >= finish_by_.load()) return false;
    std::this_thread::sleep_until(next_try);
    return true;
}

void Webhook::warn(const std::string& text) {
    if (Clock::now() < next_warning_) return;
    next_warning_ = Clock::now() + 10min;
    log_warning(fmt::format("the webhook at {} is failing: {}", settings_.url.origin(), text));
}

// A webhook that is new, or has been changed, finds no bookmark, and so posts nothing from before.
Webhooks::Webhooks(const std::vector<WebhookSettings>& all, const Links& links,
                   const std::filesystem::path& folder, std::int64_t last_event) {
    const std::string prefix = "webhook-bookmark";
    const auto name_for = [&](const WebhookSettings& hook) { return prefix + "-" + hook.identity; };
    std::error_code ignored;
    for (const auto& file : std::filesystem::directory_iterator(folder, ignored)) {
        const std::string name = file.path().filename().string();
        if (name.starts_with(prefix) && std::ranges::count(all, name, name_for) == 0)
            remove(file.path(), ignored);
    }
    for (const WebhookSettings& hook : all)
        hooks_.emplace_back(hook, links, folder / name_for(hook), last_event);
}

// They share their time to finish, rather than take it in turn.
Webhooks::~Webhooks() {
    for (Webhook& hook : hooks_) hook.finish();
}

void Webhooks::consume(const StampedEvent& event, const std::string& json) {
    for (Webhook& hook : hooks_) hook.consume(event, json);
}

}  // namespace kickabout
