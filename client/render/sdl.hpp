#pragma once

#include <memory>

struct SDL_Renderer;
struct SDL_Surface;
struct SDL_Texture;
struct SDL_Window;
struct _TTF_Font;

namespace kickabout {

struct SdlDeleter {
    void operator()(SDL_Renderer* renderer) const;
    void operator()(SDL_Surface* surface) const;
    void operator()(SDL_Texture* texture) const;
    void operator()(SDL_Window* window) const;
    void operator()(_TTF_Font* font) const;
};

template <class T>
using Sdl = std::unique_ptr<T, SdlDeleter>;

// Transparent, in the one pixel format that is drawn from: 32-bit ARGB.
Sdl<SDL_Surface> new_surface(int width, int height);

}  // namespace kickabout
