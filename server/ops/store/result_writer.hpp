#pragma once

#include <atomic>

#include "server/ops/store/store.hpp"
#include "shared/system/clock.hpp"
#include "shared/system/worker.hpp"

namespace kickabout {

// Takes results from the tick thread to the store. If the disk fails or lags, results are lost, not ticks.
class ResultWriter {
public:
    explicit ResultWriter(Store& store) : store_(store) {}

    void add(const MatchResult& result);

    std::int64_t stored() const { return stored_; }
    std::int64_t lost() const { return lost_; }

private:
    void lose(std::string_view cause);

    Store& store_;
    std::atomic<std::int64_t> stored_ = 0, lost_ = 0;
    std::atomic<Time> next_warning_;
    Worker worker_{1024};
};

}  // namespace kickabout
