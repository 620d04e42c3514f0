#pragma once

#include "shared/sim/bodies.hpp"
#include "shared/sim/input.hpp"
#include "shared/sim/modes/mode_base.hpp"
#include "shared/sim/tick.hpp"

namespace kickabout {

// A team whose players all stay near their own goal for a while loses its hard shots and its traps until
// someone runs forward. Otherwise, waiting in goal for a counter-attack beats any attack.
struct ColdFeet {
    bool at_home = false, cold = false;
    ShortTick since = 0;

    // Call this once for each tick of play.
    void advance(Team team, const World& world, const Stage& stage);
    // Takes the charge, the dash and the bicycle kick out of the input while the team has cold feet.
    Input allowed(Input input, const Player& player) const;

    template <class Self, class Fields>
    static void list_fields(Self& self, Fields& fields) {
        fields.flag(self.at_home);
        fields.flag(self.cold);
        fields.any(self.since);
    }

    friend bool operator==(const ColdFeet&, const ColdFeet&) = default;
};

}  // namespace kickabout
