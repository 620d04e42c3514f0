#pragma once

#include <array>
#include <span>
#include <type_traits>

#include <tuple>
#include "shared/sim/bodies.hpp"
#include "shared/sim/modes/modes.hpp"
#include "shared/sim/phase.hpp"
#include "shared/sim/random.hpp"

namespace kickabout {

// Everything that changes during play. A new field must also be listed in copy_from and world_fields.cpp.
struct World {
    Tick tick = 0;
    Phase phase = Phase::warmup;
    Tick phase_since = 0;
    Random random;
    ModeState mode;
    // These counts are fixed for as long as the stage is. A player's index is their seat.
    int seat_count = 0, ball_count = 0;
    std::array<Player, max_room_seats> all_players;
    std::array<Ball, max_balls> all_balls;

    std::span<Player> players() { return std::span(all_players).first(seat_count); }
    std::span<const Player> players() const { return std::span(all_players).first(seat_count); }
    std::span<Ball> balls() { return std::span(all_balls).first(ball_count); }
    std::span<const Ball> balls() const { return std::span(all_balls).first(ball_count); }

    // Works like assignment, but skips the players and balls that neither world uses, which is most of them.
    void copy_from(const World& other) {
        std::copy_n(other.all_players.begin(), std::max(seat_count, other.seat_count), all_players.begin());
        std::copy_n(other.all_balls.begin(), std::max(ball_count, other.ball_count), all_balls.begin());
        std::tie(tick, phase, phase_since, random, mode, seat_count, ball_count) =
            std::tie(other.tick, other.phase, other.phase_since, other.random, other.mode, other.seat_count,
                     other.ball_count);
    }

    int ticks_in_phase() const { return std::clamp(ticks_between(phase_since, tick), 0, 1 << 30); }
    void enter(Phase next) {
        phase = next;
        phase_since = tick;
    }

    friend bool operator==(const World&, const World&) = default;
};

static_assert(std::is_trivially_copyable_v<World>);

}  // namespace kickabout
