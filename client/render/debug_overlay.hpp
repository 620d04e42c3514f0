#pragma once

#include "client/render/canvas.hpp"
#include "shared/sim/level.hpp"

namespace kickabout {

// What the simulation collides with, as plain boxes.
void draw_terrain(Canvas& canvas, const Level& level, double opacity);

}  // namespace kickabout
