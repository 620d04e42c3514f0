#pragma once

#include "shared/sim/bodies.hpp"
#include "shared/sim/modes/mode_base.hpp"

namespace kickabout {

// A shut goal is closed by a shutter, and a small one half closed. A big one has a second storey.
enum class GoalSize { usual, shut, small_mouth, big_mouth };
using GoalSizes = std::array<GoalSize, 2>;  // The index is the team that defends the goal.

// Returns the part of the goal that its shutter closes off, if any.
std::optional<Box> shuttered_part(const Box& goal, GoalSize size);
Box second_storey(const Box& goal);

// Returns the team in whose goal the whole ball lies.
std::optional<Team> conceding_team(const Level& level, const Ball& ball, const GoalSizes& sizes = {});

// A net swallows the ball, and a goal's roof rolls it back onto the pitch.
void apply_nets(const Level& level, Ball& ball, const GoalSizes& sizes);

// Call this after the ball has moved. Returns the speed of the impact.
Fixed meet_shutters(const Level& level, Ball& ball, const GoalSizes& sizes, const BallRules& rules);

// Returns whether the ball, left alone, would soon enter the goal that `team` attacks, or only just miss it.
bool is_shot(Ball ball, Team team, const Level& level, const BallRules& rules);

}  // namespace kickabout
