#pragma once

#include <optional>
#include <vector>

#include "shared/sim/world.hpp"

namespace kickabout {

// The last few worlds, kept by both ends as baselines for deltas.
class WorldHistory {
public:
    // `size` is a power of two, so that the ticks' wrap lands on a boundary.
    explicit WorldHistory(std::size_t size) : slots_(size) {}

    void store(const World& world) {
        Slot& slot = slots_[world.tick % slots_.size()];
        slot.filled = true;
        slot.world.copy_from(world);
    }

    const World* find(Tick tick) const {
        const Slot& slot = slots_[tick % slots_.size()];
        return slot.filled && slot.world.tick == tick ? &slot.world : nullptr;
    }

private:
    struct Slot {
        bool filled = false;
        World world;
    };

    std::vector<Slot> slots_;
};

}  // namespace kickabout
