#include "server/ops/server_controls.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <future>

#include "server/ops/config/room_tables.hpp"
#include "shared/system/log.hpp"

namespace kickabout {

ServerControls::ServerControls(Server& server, ConfigSource source, Config config,
                               std::vector<std::string> known_problems)
    : server_(server),
      source_(std::move(source)),
      at_start_(std::move(config)),
      known_problems_(std::move(known_problems)),
      drain_seconds_(at_start_.drain_seconds) {}

// The task may still run after the wait is given up, so it must own what it captures.
template <class Task>
auto ServerControls::on_tick_thread(Task task) {
    using Result = std::invoke_result_t<Task, Lobby&>;
    const auto packaged = std::make_shared<std::packaged_task<Result(Lobby&)>>(std::move(task));
    std::future<Result> result = packaged->get_future();
    server_.post([packaged](Lobby& lobby) { (*packaged)(lobby); });
    const Time deadline = Clock::now() + std::chrono::seconds(5);
    while (result.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
        if (closed_) throw TickUnavailable("the server is stopping");
        if (Clock::now() > deadline) throw TickUnavailable("the game is not answering");
    }
    return result.get();
}

LobbyStatus ServerControls::status() {
    return on_tick_thread([](Lobby& lobby) { return lobby.status(); });
}

bool ServerControls::kick(int person_id, const std::string& reason) {
    return on_tick_thread([=](Lobby& lobby) { return lobby.kick(person_id, reason); });
}

void ServerControls::set_bans(const std::vector<Ban>& bans) {
    on_tick_thread([list = bans](Lobby& lobby) mutable { lobby.set_bans(std::move(list)); });
}

void ServerControls::say(const std::string& text) {
    on_tick_thread([=](Lobby& lobby) { lobby.say(text); });
}

std::string ServerControls::reload() try {
    const std::lock_guard lock(reload_mutex_);
    Config config = load_config(source_);
    Catalogue catalogue = Catalogue::shipped_and(config.content);
    std::vector<std::string> problems = catalogue.problems();
    // A file that has just been broken would otherwise vanish from play.
    for (const std::string& problem : problems) {
        if (std::ranges::count(known_problems_, problem) == 0) throw std::runtime_error(problem);
    }
    check_rooms(config, catalogue);
    const std::vector<std::string> waiting = keys_needing_restart(at_start_, config);
    config.lobby.max_players = std::min(config.lobby.max_players, at_start_.lobby.max_players);
    config.lobby.recording.folder = at_start_.lobby.recording.folder;
    on_tick_thread(
        [settings = config.lobby, content = ServerContent(std::move(catalogue))](Lobby& lobby) mutable {
            lobby.reload(std::move(content));
            lobby.configure(settings);
        });
    known_problems_ = std::move(problems);
    drain_seconds_ = config.drain_seconds;
    if (waiting.empty()) return "reloaded";
    return fmt::format("reloaded, but these need a restart: {}", fmt::join(waiting, ", "));
} catch (const TickUnavailable&) {
    throw;
} catch (const std::exception& error) {
    throw std::runtime_error(fmt::format("not reloaded, so nothing has changed: {}", error.what()));
}

std::string ServerControls::drain() {
    const Duration left = on_tick_thread([this](Lobby&) {
        begin_drain();
        return *drain_deadline_ - Clock::now();
    });
    return fmt::format("draining; the server stops when it is empty, or in {:.0f} s",
                       std::max(0.0, to_seconds(left)));
}

void ServerControls::begin_drain() {
    if (drain_deadline_) return;
    drain_deadline_ = Clock::now() + std::chrono::seconds(drain_seconds_);
    server_.lobby().drain();
    if (!server_.lobby().idle())
        log_info(fmt::format("draining: matches have up to {} s to finish", drain_seconds_.load()));
}

bool ServerControls::has_drained(Time now) {
    return drain_deadline_ && (server_.lobby().idle() || now >= *drain_deadline_);
}

}  // namespace kickabout
