#pragma once

#include "client/render/mode_view.hpp"

// What football draws on the pitch besides its bodies.
namespace kickabout {

// Under the players: their teams' rings, and the goals' shutters and second storeys.
void draw_marks_behind(Canvas& canvas, Props& props, const Frame& frame);
// Over them: charges, cooldowns, ice, the badge on offer, and the glow that sets the ball off.
void draw_marks_in_front(Canvas& canvas, Props& props, const Frame& frame);

struct PowerLook {
    std::string_view badge, name;
};
PowerLook look_of(Power power);

}  // namespace kickabout
