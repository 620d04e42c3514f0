#pragma once

#include <atomic>
#include <mutex>

#include "server/host/server.hpp"
#include "server/ops/config/setup.hpp"
#include "server/ops/controls.hpp"
#include "server/ops/league.hpp"
#include "server/ops/page_keys.hpp"

namespace kickabout {

// Carries requests to the real server's tick thread.
class ServerControls : public Controls {
public:
    ServerControls(Server& server, ConfigSource source, const ServerSetup& setup, const League& league);

    LobbyStatus status() override;
    std::string name() override;
    ServerFiles files() override;
    std::shared_ptr<const Catalogue> catalogue() override;
    std::optional<std::string> course_version(const std::string& map, const std::string& rules) override;
    bool kick(int person_id, const std::string& reason) override;
    void set_bans(const std::vector<Ban>& bans) override;
    void set_roll(const Roll& roll) override;
    void say(const std::string& text) override;
    void tell(PersonId person, const std::string& text) override;
    void publish(const Act& act) override;
    std::string carry_out(const Command& command) override;
    std::string reload() override;
    std::string drain() override;

    // New content, where there is no config to find it by. It does not wait.
    void use(const ServerContent& content);

    // Until the bans have been read once.
    bool lacks_bans() const { return lacks_bans_; }

    Privacy privacy();

    // These are for the tick thread.
    void put_in_force(std::vector<Ban> bans);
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
    ServerSetup applied_;
    const League& league_;
    std::atomic<bool> lacks_bans_ = true;
    std::atomic<int> drain_seconds_;
    std::optional<Time> drain_deadline_;
    std::atomic<bool> closed_ = false;
};

}  // namespace kickabout
