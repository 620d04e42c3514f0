#pragma once

#include <array>

#include "shared/protocol/world_codec.hpp"
#include "shared/protocol/world_history.hpp"

namespace kickabout {

// A room's recent worlds. Packs the newest once for each baseline, however many clients share it.
class SnapshotSource {
public:
    explicit SnapshotSource(const Stage& stage);

    void store(const World& world);
    const World* newest() const { return history_.find(newest_); }
    // Fills in the tick, the baseline and the world, for a client that has `acknowledged` that tick.
    void describe_newest(std::optional<Tick> acknowledged, Snapshot& snapshot);

private:
    static constexpr std::size_t depth = Snapshot::max_baseline_age + 1;

    const Bytes& packed_against(int age);

    WorldCodec codec_;
    WorldHistory history_{depth};
    Tick newest_ = 0;
    std::array<Bytes, depth> packed_;  // by the baseline's age; empty until asked for
};

}  // namespace kickabout
