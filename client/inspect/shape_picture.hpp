#pragma once

#include "client/render/sdl.hpp"
#include "client/render/view.hpp"
#include "shared/formats/tiled_map.hpp"

namespace kickabout {

struct ShapePicture {
    Sdl<SDL_Surface> surface;
    Point corner;  // on the map
};

// A rectangle, ellipse, point, polygon or polyline as Tiled shows it: grey, with a black shadow. Only the
// part inside `visible` is drawn, which may be nothing.
std::optional<ShapePicture> picture_of_shape(const MapLayer& layer, const MapObject& object,
                                             const Rect& visible);

}  // namespace kickabout
