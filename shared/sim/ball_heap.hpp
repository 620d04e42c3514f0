#pragma once

#include <bitset>

#include "shared/sim/events.hpp"
#include "shared/sim/stage.hpp"
#include "shared/sim/world.hpp"

// These functions bounce many balls off each other, and put them to sleep once they have settled.
namespace kickabout {

using BallSet = std::bitset<max_balls>;

struct Heap {
    std::array<Vec2, max_balls> nudges;  // These move overlapping balls apart.
    BallSet supported;                   // These balls rest on another ball.
};

// Changes velocities only. The nudges are left to `move_or_sleep`, which knows about walls.
// Nothing moves a ball that is `held`.
Heap collide_balls(std::span<Ball> balls, const BallSet& held, const BallRules& rules, Events& events);

// A supported ball that stays under the rest speed sleeps until it is disturbed.
void move_or_sleep(World& world, int index, const Stage& stage, const BallRules& rules, Vec2 nudge,
                   bool rests_on_ball, Events& events);

}  // namespace kickabout
