#pragma once

#include <cstddef>
#include <optional>

#include "shared/sim/tick.hpp"

namespace kickabout {

// Sends fewer snapshots down a link that can't keep up. The sign is a queue: acknowledgements come back later
// than they used to, and sooner again when less is sent.
class SnapshotPacer {
public:
    // Call this the first time that a snapshot is acknowledged.
    void note_acknowledged(Tick snapshot, Tick now);
    void note_sent(Tick tick, std::size_t bytes, bool whole) { last_sent_ = {tick, bytes, whole}; }
    bool is_due(Tick tick) const;

private:
    void set_interval(int interval, Tick now);

    struct Sent {
        Tick tick;
        std::size_t bytes;
        bool whole;
    };

    std::optional<Sent> last_sent_;
    int interval_ = 1;
    std::optional<int> usual_lag_;
    int last_lag_ = 0;
    std::optional<Tick> judged_;  // What was sent before this tick says nothing of the present interval.
};

}  // namespace kickabout
