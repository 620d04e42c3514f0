#pragma once

#include <bitset>

#include "shared/sim/events.hpp"
#include "shared/sim/stage.hpp"
#include "shared/sim/terrain.hpp"
#include "shared/sim/world.hpp"

namespace kickabout {

// Puts the ball's centre at `position`, or as near as keeps the whole ball in the level.
void place(Ball& ball, Vec2 position, const Level& level);

Vec2 kept_inside(Vec2 position, int radius, const Level& level);

// Returns the speed of the impact. Below the rest speed a ball on the ground rolls instead of bouncing.
Fixed bounce_off(Ball& ball, Vec2 normal, const BallRules& rules);

using SeatSet = std::bitset<max_room_seats>;

struct BallContacts {
    bool player = false;
    bool ground = false;
};

// Runs one tick of one ball: friction, gravity, the move, and bounces off the level and the players. A player
// who pins the ball against something is pushed back, so that it never passes through either. `nudge` is
// travel on top of its velocity.
BallContacts move_ball(World& world, int index, const Stage& stage, const BallRules& rules, Vec2 nudge,
                       Events& events, SeatSet passed_through = {});

std::optional<Contact> body_contact(const Ball& ball, const Player& player, const PlayerRules& rules);

// Runs one tick with nothing in the way but a floor. Snapshots and bots build on this cheap guess.
void fly_free(Ball& ball, const BallRules& rules, Fixed floor);

}  // namespace kickabout
