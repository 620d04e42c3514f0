#pragma once

#include "client/render/mode_view.hpp"

// What football draws on the pitch besides its bodies.
namespace kickabout {

// Draws what goes under the players: their teams' rings, and the goals' shutters and second storeys.
void draw_marks_behind(Canvas& canvas, Props& props, const Frame& frame);
// Draws what goes over the players: charges, cooldowns, ice, the badge on offer, and the ball's glow.
void draw_marks_in_front(Canvas& canvas, Props& props, const Frame& frame);

struct PowerLook {
    std::string_view badge, name;
};
PowerLook look_of(Power power);

}  // namespace kickabout
