#pragma once

#include <SDL_render.h>

#include <filesystem>
#include <memory>

namespace kickabout {

struct SdlDeleter {
    void operator()(SDL_Renderer* renderer) const;
    void operator()(SDL_Surface* surface) const;
    void operator()(SDL_Texture* texture) const;
    void operator()(SDL_Window* window) const;
};

template <class T>
using Sdl = std::unique_ptr<T, SdlDeleter>;

// The parts of SDL that pictures and text need, which don't include a display. Native only.
struct DrawingLibraries {
    DrawingLibraries();
    DrawingLibraries(const DrawingLibraries&) = delete;
    ~DrawingLibraries();
};

// Makes a transparent surface in the one pixel format that is drawn from: 32-bit ARGB.
Sdl<SDL_Surface> new_surface(int width, int height);

// Saves a PNG, and throws if it can't. Only the native game has this.
void save_screenshot(SDL_Surface* picture, const std::filesystem::path& file);

}  // namespace kickabout
