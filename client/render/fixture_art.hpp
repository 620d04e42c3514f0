#pragma once

#include "client/frame/frame.hpp"
#include "client/render/props.hpp"

namespace kickabout {

// The game draws a level's fixtures itself, so that they look the same on anyone's map.
void draw_fixtures(Canvas& canvas, Props& props, const Frame& frame);

}  // namespace kickabout
