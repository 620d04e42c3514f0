#pragma once

#include <SDL_surface.h>

#include "client/render/sdl.hpp"
#include "shared/system/page.hpp"

namespace kickabout {

// Copies a browser's ImageData.
inline Sdl<SDL_Surface> surface_of(const page::Value& image) {
    Sdl<SDL_Surface> surface(SDL_CreateRGBSurfaceWithFormat(
        0, image["width"].as<int>(), image["height"].as<int>(), 32, SDL_PIXELFORMAT_RGBA32));
    if (!surface) throw std::bad_alloc();
    page::copy(image["data"], {static_cast<std::uint8_t*>(surface->pixels), page::length_of(image["data"])});
    return surface;
}

}  // namespace kickabout
