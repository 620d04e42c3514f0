#pragma once

#include "shared/sim/bodies.hpp"
#include "shared/sim/events.hpp"
#include "shared/sim/stage.hpp"

// What a level's fixtures do. They have no state: a platform's place follows from the tick.
namespace kickabout {

Box place_at(const Fixture& fixture, Tick tick);

// Whether something that stands there is on ice.
bool is_icy(const Level& level, Vec2 foot);

// Before the ball moves.
void blow(const Level& level, Ball& ball);

// After it has moved. Returns the speed at which a bumper flung it, if one did.
Fixed meet_fixtures(const Level& level, Ball& ball, Vec2 came_from, Tick tick, const BallRules& rules);

// After the player has moved: lands them on a platform, or carries them along on it.
void ride_platforms(Player& player, Vec2 came_from, Tick tick, const Stage& stage);

}  // namespace kickabout
