#pragma once

#include <atomic>
#include <mutex>

#include "server/host/server.hpp"
#include "server/ops/config/config.hpp"
#include "server/ops/controls.hpp"

namespace kickabout {

// Carries requests to the real server's tick thread.
class ServerControls : public Controls {
public:
    // `known_problems` are those that the content had at the start.
    ServerControls(Server& server, ConfigSource source, Config config,
                   std::vector<std::string> known_problems);

    LobbyStatus status() override;
    bool kick(int person_id, const std::string& reason) override;
    void set_bans(const std::vector<Ban>& bans) override;
    void say(const std::string& text) override;
    std::string reload() override;
    std::string drain() override;

    // These are for the tick thread.
    void begin_drain();
    bool has_drained(Time now);
    void close() { closed_ = true; }

private:
    template <class Task>
    auto on_tick_thread(Task task);

    Server& server_;
    const ConfigSource source_;
    const Config at_start_;
    std::mutex reload_mutex_;
    std::vector<std::string> known_problems_;
    std::atomic<int> drain_seconds_;
    std::optional<Time> drain_deadline_;
    std::atomic<bool> closed_ = false;
};

}  // namespace kickabout
