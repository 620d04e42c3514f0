#include <SDL_image.h>
#include <SDL_ttf.h>
#include <fmt/format.h>

#include "client/render/sdl.hpp"

namespace kickabout {

DrawingLibraries::DrawingLibraries() {
    IMG_Init(IMG_INIT_PNG);
    TTF_Init();
}

DrawingLibraries::~DrawingLibraries() {
    TTF_Quit();
    IMG_Quit();
}

void save_screenshot(SDL_Surface* picture, const std::filesystem::path& file) {
    if (IMG_SavePNG(picture, file.string().c_str()) == 0) return;
    throw std::runtime_error(fmt::format("cannot save the screenshot {}: {}", file.string(), SDL_GetError()));
}

}  // namespace kickabout
