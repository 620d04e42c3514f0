#pragma once

#include "shared/sim/level.hpp"
#include "shared/sim/modes/modes.hpp"
#include "shared/sim/rules.hpp"

namespace kickabout {

struct Rules {
    PlayerRules player;
    BallRules ball;
    FootballRules football;
    CastleRules castle;
    BallPitRules ball_pit;

    // Visits the rules that `mode` uses.
    template <class Visitor>
    void describe(Mode mode, Visitor& visit) {
        with_mode(mode, [&](auto state) { decltype(state)::describe_rules(*this, visit); });
    }

    friend bool operator==(const Rules&, const Rules&) = default;
};

// Everything that `step` reads and never changes. A room starts a new epoch to change any of it.
struct Stage {
    Mode mode = Mode::football;
    int seats = 2;
    Rules rules;
    Level level;

    friend bool operator==(const Stage&, const Stage&) = default;
};

}  // namespace kickabout
