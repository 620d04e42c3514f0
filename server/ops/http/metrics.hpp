#pragma once

#include <atomic>
#include <memory>

#include "server/lobby/status.hpp"
#include "server/ops/store/result_writer.hpp"

namespace prometheus {
class Registry;
class Histogram;
}  // namespace prometheus

namespace kickabout {

// How the tick loop is doing. Written by the tick thread, and read from any.
class Metrics {
public:
    explicit Metrics(const ResultWriter& results);
    ~Metrics();

    void record_tick(Duration work, Time now);
    bool is_ticking(Time now) const;

    // In Prometheus's text format.
    std::string text(const LobbyStatus& status) const;

private:
    const ResultWriter& results_;
    std::unique_ptr<prometheus::Registry> registry_;
    prometheus::Histogram& tick_seconds_;
    std::atomic<Time> last_tick_;
};

}  // namespace kickabout
