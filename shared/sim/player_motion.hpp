#pragma once

#include "shared/sim/bodies.hpp"
#include "shared/sim/events.hpp"
#include "shared/sim/stage.hpp"

namespace kickabout {

// Puts the player's soles at `position`, or as near as keeps the whole body in the level.
void place(Player& player, Vec2 position, const Stage& stage);

// Moves as far as the level allows. Returns the distance that is left over.
Fixed slide(Player& player, Axis axis, Fixed distance, const Stage& stage);

// Runs one tick of side-view movement.
void run_and_jump(Player& player, int seat, Fixed speed, bool jump, const Stage& stage, Events& events);

// Works like `run_and_jump`, for a body that turns to face the way it runs.
void platform(Player& player, int seat, const Input& input, const Stage& stage, Tick now, Events& events);

// Runs one tick of top-down movement.
void walk(Player& player, const Stage& stage, Tick now);

// Parts two players who block each other. One may end up standing on the other.
void separate(Player& a, Player& b, const Stage& stage);

}  // namespace kickabout
