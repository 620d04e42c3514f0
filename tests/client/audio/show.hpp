#pragma once

#include "client/modes/client_modes.hpp"
#include "tests/support/stages.hpp"

namespace kickabout {

// A room in play, as seen from seat 0.
struct Show {
    explicit Show(Stage of = football_stage()) : stage(std::move(of)), world(world_in_play(stage, 1000)) {}

    Frame frame(std::span<const Event> events = {}) const {
        return {stage, world, positions, roster, own_seats, events, 1, 1.0 / ticks_per_second};
    }

    const ModeSounds& sounds() const { return client_mode(stage.mode); }

    Stage stage;
    World world;
    Smoother positions;
    Roster roster;
    std::vector<int> own_seats{0};
};

}  // namespace kickabout
