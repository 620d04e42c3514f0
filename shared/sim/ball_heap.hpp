#pragma once

#include <bitset>

#include "shared/sim/events.hpp"
#include "shared/sim/stage.hpp"
#include "shared/sim/world.hpp"

// Many balls together: bouncing off each other, and sleeping once they have settled.
namespace kickabout {

using BallSet = std::bitset<max_balls>;

struct Heap {
    std::array<Vec2, max_balls> nudges;  // out of each other
    BallSet supported;                   // by another ball
};

// Changes velocities only. The nudges are left to `move_or_sleep`, which knows about walls.
// Nothing moves a ball that is `held`.
Heap collide_balls(std::span<Ball> balls, const BallSet& held, const BallRules& rules, Events& events);

// A supported ball that stays under the rest speed sleeps until it is disturbed.
void move_or_sleep(World& world, int index, const Stage& stage, const BallRules& rules, Vec2 nudge,
                   bool rests_on_ball, Events& events);

}  // namespace kickabout
