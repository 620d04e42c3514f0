#pragma once

#include "shared/sim/modes/football_credit.hpp"

namespace kickabout {

struct Football;

// What football keeps for each ball.
struct BallInPlay {
    Trap trap;
    Touches touches;

    // Runs one tick of the ball with that index: strikes, traps, its flight and who is credited. Returns
    // whether anyone touched it.
    bool advance(int index, Football& match, World& world, const Stage& stage, Events& events);

    template <class Self, class Fields>
    static void list_fields(Self& self, int seats, Fields& fields) {
        Touches::list_fields(self.touches, seats, fields);
        fields.number(self.trap.seat, nobody, seats - 1);
        fields.any(self.trap.ticks);
    }

    friend bool operator==(const BallInPlay&, const BallInPlay&) = default;

private:
    // Returns whether the ball comes from a team-mate of that seat, as a shot or else as a pass.
    bool is_from_team_mate(int seat, bool as_shot) const;
    int take_trap(const Ball& ball, const Football& match, const World& world, const Stage& stage,
                  Events& events);
};

}  // namespace kickabout
