#pragma once

#include <optional>
#include <span>

#include "shared/sim/bodies.hpp"
#include "shared/sim/events.hpp"
#include "shared/sim/level.hpp"
#include "shared/sim/modes/football_rules.hpp"

namespace kickabout {

constexpr bool is_kick(Action action) {
    return action == Action::kick || action == Action::lob;
}

// A kick in progress: wind-up, then the ticks in which it can strike, then recovery.
struct Swing {
    static constexpr int max_ticks = 3 * KickRules::max_part_ticks;

    std::uint8_t ticks = 0;  // counts from 1; 0 when not kicking
    bool lob = false;
    bool struck = false;
    Action queued = Action::none;

    // Returns whether a new kick began.
    bool advance(Action press, const KickRules& rules);

    friend bool operator==(const Swing&, const Swing&) = default;
};

bool can_strike(const Player& player, const Ball& ball, const KickRules& rules);

// Whether the ball, left alone, would soon enter the goal that `team` attacks, or only just miss it.
bool is_shot(Ball ball, Team team, const Level& level, const BallRules& rules);

// Returns the seat that struck the ball hardest, if any. `swings` and `players` are both indexed by seat.
std::optional<int> take_kicks(std::span<Swing> swings, std::span<const Player> players, Ball& ball,
                              const KickRules& rules, Events& events);

}  // namespace kickabout
