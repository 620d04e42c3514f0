#pragma once

#include "shared/sim/bodies.hpp"
#include "shared/sim/events.hpp"
#include "shared/sim/stage.hpp"

// A level's fixtures have no state: a platform's place follows from the tick.
namespace kickabout {

Box place_at(const Fixture& fixture, Tick tick);

// Returns whether something that stands at `foot` is on ice.
bool is_icy(const Level& level, Vec2 foot);

// Applies the wind. Call this before the ball moves.
void blow(const Level& level, Ball& ball);

// Call this after the ball has moved. Returns the speed at which a bumper flung it, if one did.
Fixed meet_fixtures(const Level& level, Ball& ball, Vec2 came_from, Tick tick, const BallRules& rules);

// Lands the player on a platform, or carries them along on it. Call this after the player has moved.
void ride_platforms(Player& player, Vec2 came_from, Tick tick, const Stage& stage);

}  // namespace kickabout
