#pragma once

#include <array>
#include <span>
#include <type_traits>

#include "shared/sim/bodies.hpp"
#include "shared/sim/modes/modes.hpp"
#include "shared/sim/phase.hpp"
#include "shared/sim/random.hpp"

namespace kickabout {

// Everything that changes during play. A new field must also be listed in world_fields.cpp.
struct World {
    Tick tick = 0;
    Phase phase = Phase::warmup;
    Tick phase_since = 0;
    Random random;
    ModeState mode;
    // Fixed for as long as the stage is. A player's index is their seat.
    int seat_count = 0, ball_count = 0;
    std::array<Player, max_room_seats> all_players;
    std::array<Ball, max_balls> all_balls;

    std::span<Player> players() { return std::span(all_players).first(seat_count); }
    std::span<const Player> players() const { return std::span(all_players).first(seat_count); }
    std::span<Ball> balls() { return std::span(all_balls).first(ball_count); }
    std::span<const Ball> balls() const { return std::span(all_balls).first(ball_count); }

    int ticks_in_phase() const { return std::clamp(ticks_between(phase_since, tick), 0, 1 << 30); }
    void enter(Phase next) {
        phase = next;
        phase_since = tick;
    }

    friend bool operator==(const World&, const World&) = default;
};

static_assert(std::is_trivially_copyable_v<World>);

}  // namespace kickabout
