#include "client/inspect/offscreen_canvas.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include "client/render/raster.hpp"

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

}  // namespace

OffscreenCanvas::OffscreenCanvas(const Rect& area, Rgba background)
    : surface_(surface_for(area)),
      renderer_(SDL_CreateSoftwareRenderer(surface_.get())),
      canvas_(renderer_.get()) {
    if (!renderer_) throw std::runtime_error(fmt::format("cannot draw a preview: {}", SDL_GetError()));
    canvas_.begin_frame(background);
    canvas_.set_view({area});
}

void OffscreenCanvas::paste(SDL_Surface* picture, Point corner) {
    const Point pixel = canvas_.view().to_pixels(corner);
    SDL_Rect place{static_cast<int>(pixel.x), static_cast<int>(pixel.y)};
    SDL_RenderFlush(renderer_.get());
    SDL_BlitSurface(picture, nullptr, surface_.get(), &place);
}

void OffscreenCanvas::save(const std::filesystem::path& file) && {
    SDL_RenderFlush(renderer_.get());
    // Blending onto a transparent background leaves each colour multiplied by its alpha. PNG's are not.
    unpremultiply(surface_.get());
    save_screenshot(surface_.get(), file);
}

}  // namespace kickabout
