#pragma once

#include <atomic>
#include <memory>

#include "server/lobby/status.hpp"
#include "server/store/store_writer.hpp"

namespace kickabout {

// Measures how the server is doing. Any thread may use it.
class Metrics {
public:
    explicit Metrics(const StoreWriter& results);
    ~Metrics();

    void consume(const ServerEvent& event);
    void record_tick(Duration work, Time now);
    bool is_ticking(Time now) const;

    // Gives the metrics in Prometheus's text format.
    std::string text(const LobbyStatus& status, bool store_is_ok) const;

private:
    const StoreWriter& results_;
    struct TickTimes;
    std::unique_ptr<TickTimes> tick_times_;
    std::atomic<Time> last_tick_;
    std::atomic<std::int64_t> rooms_failed_ = 0;
};

}  // namespace kickabout
