#include "client/render/sdl.hpp"

#include <SDL.h>
#include <SDL_image.h>
#include <SDL_ttf.h>
#include <fmt/core.h>

namespace kickabout {

void SdlDeleter::operator()(SDL_Renderer* renderer) const {
    SDL_DestroyRenderer(renderer);
}

void SdlDeleter::operator()(SDL_Surface* surface) const {
    SDL_FreeSurface(surface);
}

void SdlDeleter::operator()(SDL_Texture* texture) const {
    SDL_DestroyTexture(texture);
}

void SdlDeleter::operator()(SDL_Window* window) const {
    SDL_DestroyWindow(window);
}

void SdlDeleter::operator()(TTF_Font* font) const {
    TTF_CloseFont(font);
}

DrawingLibraries::DrawingLibraries() {
    IMG_Init(IMG_INIT_PNG);
    TTF_Init();
}

DrawingLibraries::~DrawingLibraries() {
    TTF_Quit();
    IMG_Quit();
}

Sdl<SDL_Surface> new_surface(int width, int height) {
    Sdl<SDL_Surface> surface(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888));
    if (!surface) throw std::bad_alloc();
    return surface;
}

void save_screenshot(SDL_Surface* picture, const std::filesystem::path& file) {
    if (IMG_SavePNG(picture, file.string().c_str()) == 0) return;
    throw std::runtime_error(fmt::format("cannot save the screenshot {}: {}", file.string(), SDL_GetError()));
}

}  // namespace kickabout
