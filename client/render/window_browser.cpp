#include <SDL.h>

#include "client/render/window.hpp"
#include "shared/system/page.hpp"

namespace kickabout {

Window::Video::Video(bool) {
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) throw std::runtime_error(SDL_GetError());
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);  // Some browsers allow gamepads only under https.
}

// The page's style gives the canvas its place, and the frame loop its pixels.
SDL_Window* Window::open(PixelSize size, bool) {
    return SDL_CreateWindow("Kickabout", 0, 0, size.width, size.height, 0);
}

// Text is typed in the page's own box.
void Window::set_typing(const std::optional<PixelRect>&) {}

double Window::least_menu_scale() const {
    constexpr double css_pixels_per_unit = 0.72;
    const page::Value display = page::part("display");
    return display["handheld"].as<bool>() ? css_pixels_per_unit * display["density"].as<double>() : 0;
}

}  // namespace kickabout
