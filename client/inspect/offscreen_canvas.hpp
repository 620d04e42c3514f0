#pragma once

#include "client/render/canvas.hpp"

namespace kickabout {

inline constexpr double max_preview_pixels = 8192.0 * 8192;

// The game's canvas, on a picture in memory instead of a window. One unit is one pixel.
class OffscreenCanvas {
public:
    // Throws if `area` has more than max_preview_pixels.
    OffscreenCanvas(const Rect& area, Rgba background);

    Canvas& canvas() { return canvas_; }
    // Lays a picture on top, at its own size.
    void paste(SDL_Surface* picture, Point corner);
    // Saves a PNG, and throws if it can't.
    void save(const std::filesystem::path& file) &&;

private:
    Sdl<SDL_Surface> surface_;
    Sdl<SDL_Renderer> renderer_;
    Canvas canvas_;
};

}  // namespace kickabout
