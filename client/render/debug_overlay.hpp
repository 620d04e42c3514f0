#pragma once

#include "client/render/canvas.hpp"
#include "client/render/cast.hpp"

namespace kickabout {

// What the simulation collides with, as plain boxes.
void draw_terrain(Canvas& canvas, const Level& level, double opacity);

// The terrain, and each body's frame and hitbox, as translucent boxes.
void draw_hitboxes(Canvas& canvas, const Frame& frame, const Cast& cast);

// An outline of each body where `world` has it.
void draw_ghosts(Canvas& canvas, const World& world, const PlayerRules& rules);

}  // namespace kickabout
