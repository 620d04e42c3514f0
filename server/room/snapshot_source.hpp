#pragma once

#include "shared/protocol/world_codec.hpp"
#include "shared/sim/step.hpp"

namespace kickabout {

// A room's newest world, and the inputs that led to it for as far back as nothing but `step` has changed it.
class SnapshotSource {
public:
    explicit SnapshotSource(const Stage& stage);

    // Call just before each step. A world that is not as it was stored can't be reached by inputs.
    void expect_step(const World& world, Role role);
    void store(const World& world);
    const World* newest() const { return stored_ ? &newest_ : nullptr; }

    // Both fill in the tick and the world. The first is for a client that has `acknowledged` that tick, and
    // returns false if the inputs since then are not enough.
    bool describe_steps(Tick acknowledged, Snapshot& snapshot) const;
    void describe_whole(Snapshot& snapshot);
    std::size_t whole_bytes() const { return whole_.size(); }

private:
    struct Change {
        Tick tick;
        int seat;
        Input input;
    };

    const Stage& stage_;
    WorldCodec codec_;
    World newest_;
    std::uint64_t hash_ = 0;
    Role role_ = Role::authority;
    bool stored_ = false, next_follows_ = false, packed_ = false;
    int steps_ = 0;                // that led to the newest world, up to the most that a snapshot holds
    std::vector<Change> changes_;  // oldest first
    Bytes whole_;
};

}  // namespace kickabout
