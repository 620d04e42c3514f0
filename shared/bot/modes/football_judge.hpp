#pragma once

#include "shared/bot/modes/football_flight.hpp"

namespace kickabout {

// In the units of `worth_of`.
constexpr double worth_of_a_goal = 2400;

// What it is worth to that seat's team for it to send the ball off so, in `ticks` from now: in pixels upfield
// of the middle, with more for a ball that a team-mate will have and less for one that an opponent will.
double worth_of(const Shot& shot, Ball ball, int ticks, int seat, const Pitch& pitch, const World& world);

}  // namespace kickabout
