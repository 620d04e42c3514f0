#pragma once

#include "shared/sim/level.hpp"
#include "shared/sim/modes/modes.hpp"
#include "shared/sim/rules.hpp"

namespace kickabout {

template <class States>
struct RulesOfModes;

template <class... States>
struct RulesOfModes<std::variant<States...>> : States::OwnRules... {
    bool operator==(const RulesOfModes&) const = default;
};

// The rules of bodies and, by inheritance, the members of each mode's OwnRules.
struct Rules : RulesOfModes<ModeState> {
    PlayerRules player;
    BallRules ball;

    // Visits the rules that `mode` uses.
    template <class Visitor>
    void describe(Mode mode, Visitor& visit) {
        with_mode(mode, [&](auto state) { decltype(state)::describe_rules(*this, visit); });
    }

    bool operator==(const Rules&) const = default;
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
