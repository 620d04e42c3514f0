#pragma once

#include <optional>
#include <vector>

#include "shared/sim/world.hpp"

namespace kickabout {

// The last few worlds, kept by both ends as baselines for deltas.
class WorldHistory {
public:
    // `size` is a power of two, so that the ticks' wrap lands on a boundary.
    explicit WorldHistory(std::size_t size) : worlds_(size) {}

    void store(const World& world) { worlds_[world.tick % worlds_.size()] = world; }

    const World* find(Tick tick) const {
        const std::optional<World>& world = worlds_[tick % worlds_.size()];
        return world && world->tick == tick ? &*world : nullptr;
    }

private:
    std::vector<std::optional<World>> worlds_;
};

}  // namespace kickabout
