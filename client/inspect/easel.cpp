#include "client/inspect/easel.hpp"

#include <SDL.h>
#include <SDL_image.h>
#include <SDL_ttf.h>
#include <fmt/core.h>

#include <span>
#include <utility>

namespace kickabout {
namespace {

Sdl<SDL_Surface> surface_for(const Rect& area) {
    if (area.width * area.height > max_preview_pixels) {
        throw std::runtime_error(
            fmt::format("cannot draw a preview of {:.0f} x {:.0f} px: the limit is {:.0f} pixels in all",
                        area.width, area.height, max_preview_pixels));
    }
    return new_surface(static_cast<int>(area.width), static_cast<int>(area.height));
}

// Blending onto a transparent background leaves each colour multiplied by its alpha. PNG's are not.
void divide_out_alpha(SDL_Surface* surface) {
    for (Uint32& pixel : std::span(static_cast<Uint32*>(surface->pixels), surface->w * surface->h)) {
        const Uint32 alpha = pixel >> 24;
        if (alpha == 0 || alpha == 255) continue;
        const Uint32 multiplied = std::exchange(pixel, alpha << 24);
        for (const int shift : {0, 8, 16})
            pixel |= std::min(255U, (multiplied >> shift & 255) * 255 / alpha) << shift;
    }
}

}  // namespace

DrawingLibraries::DrawingLibraries() {
    IMG_Init(IMG_INIT_PNG);
    TTF_Init();
}

DrawingLibraries::~DrawingLibraries() {
    TTF_Quit();
    IMG_Quit();
}

Easel::Easel(const Rect& area, Rgba background)
    : surface_(surface_for(area)),
      renderer_(SDL_CreateSoftwareRenderer(surface_.get())),
      canvas_(renderer_.get()) {
    if (!renderer_) throw std::runtime_error(fmt::format("cannot draw a preview: {}", SDL_GetError()));
    canvas_.begin_frame(background);
    canvas_.set_view({area});
}

void Easel::paste(SDL_Surface* picture, Point corner) {
    const Point pixel = canvas_.view().to_pixels(corner);
    SDL_Rect place{static_cast<int>(pixel.x), static_cast<int>(pixel.y)};
    SDL_RenderFlush(renderer_.get());
    SDL_BlitSurface(picture, nullptr, surface_.get(), &place);
}

void Easel::save(const std::filesystem::path& file) && {
    SDL_RenderFlush(renderer_.get());
    divide_out_alpha(surface_.get());
    if (IMG_SavePNG(surface_.get(), file.string().c_str()) != 0) {
        throw std::runtime_error(
            fmt::format("cannot save the screenshot {}: {}", file.string(), SDL_GetError()));
    }
}

}  // namespace kickabout
