#pragma once

#include <list>

#include "server/api/event_feed.hpp"
#include "server/service/league.hpp"
#include "shared/net/memory_network.hpp"
#include "shared/system/files.hpp"
#include "tests/simulation/faulty_disk.hpp"

namespace kickabout {

// The shipped content, with a small pitch, "box", and rules, "brisk", that make for many goals and short
// matches. The two editions differ in their physics.
const ServerContent& simulated_content(int edition = 0);

// A host's machine, on which the real lobby, store and saves run on a simulated clock, network and disk. What
// a real server does on other threads, this does between ticks.
class Machine {
public:
    explicit Machine(std::uint32_t seed);
    ~Machine();

    void start(int edition = 0);
    // The server saves, tells its players, and is gone a few ticks later.
    void stop(const Stopping& stopping = {});
    void kill();
    // Runs the server's part of a tick, if it is running and not frozen. It does not move the clock.
    void tick();

    bool is_running() const { return run_ != nullptr; }
    bool is_stopping() const { return gone_by_.has_value(); }
    Lobby& lobby();
    League& league();
    EventFeed& feed();
    const std::filesystem::path& folder() { return folder_.path(); }
    WallTime wall_time() const;
    // Gives an admin's command to the server. `on_reply` may never be called.
    void command(
        const std::string& line, const OnReply& on_reply = [](const Reply&) {});
    // A link to a server that is not running leads nowhere. The faults can be changed for as long as it
    // lasts.
    std::pair<std::unique_ptr<Transport>, LinkFaults*> dial(LinkFaults faults, const IpAddress& from);

    Time now{std::chrono::hours(1)}, frozen_until;
    Duration wall_clock_offset{};
    LobbySettings settings;
    FaultyDisk& disk = FaultyDisk::of_this_thread();
    Duration time_to_save{};

    // This is also given the last run's events again, at each start.
    std::function<void(const StampedEvent&)> on_event = [](const StampedEvent&) {};
    std::function<void(const Save&, Duration took, bool is_stored)> on_save = [](auto&&...) {};
    std::function<void()> on_league_change = [] {};
    // It is told how long a save had been under way, if one was.
    std::function<void(Duration saving_for)> before_end = [](Duration) {};

private:
    class Run;

    TemporaryFolder folder_;
    Random random_;
    std::list<MemoryNetwork> networks_;  // Each run has its own, which its last links outlive it on.
    std::unique_ptr<Run> run_;
    std::optional<Time> gone_by_;
};

}  // namespace kickabout
