#pragma once

#include "shared/sim/modes/football_move_rules.hpp"

namespace kickabout {

struct Rules;

constexpr int nobody = -1;  // This stands in place of a seat.

// A first touch: the ball is drawn to a player's front foot, from whichever side it came.
struct Trap {
    std::int8_t seat = nobody;  // This stays set until that player may trap the ball again.
    std::uint8_t ticks = 0;

    bool holds(const TrapRules& rules) const { return seat != nobody && ticks < rules.ticks; }
    bool can_take(const Ball& ball, const Player& player, int by_seat, const Rules& rules) const;
    void let_go(const TrapRules& rules) { ticks = std::max<int>(ticks, rules.ticks); }
    // Runs one tick of the trap. `player` must be the one in `seat`.
    void advance(Ball& ball, const Player& player, const Rules& rules);

    friend bool operator==(const Trap&, const Trap&) = default;
};

}  // namespace kickabout
