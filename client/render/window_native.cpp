#include <SDL.h>
#include <SDL_image.h>
#include <fmt/format.h>

#include <utility>

#include "client/render/window.hpp"
#include "shared/content/catalogue.hpp"

namespace kickabout {

Window::Video::Video(bool headless) {
    if (headless) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    // The environment can still name another driver.
    if (headless) SDL_SetHint(SDL_HINT_AUDIODRIVER, "dummy");
    // Left to itself SDL falls back to a driver that draws nowhere, and Wayland complains if it is absent.
    SDL_SetHint(SDL_HINT_VIDEODRIVER, SDL_getenv("XDG_RUNTIME_DIR") ? "x11,wayland,kmsdrm,windows,cocoa"
                                                                    : "x11,kmsdrm,windows,cocoa");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetMainReady();
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        throw std::runtime_error(
            "there is no display to draw on; add --headless or, in a checkout, try './run demo'");
    }
    if (!headless) SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    libraries = std::make_shared<DrawingLibraries>();
}

SDL_Window* Window::open(PixelSize size, bool headless) {
    if (SDL_Rect room; !headless && SDL_GetDisplayUsableBounds(0, &room) == 0)
        size = {std::min(size.width, room.w), std::min(size.height, room.h)};
    SDL_Window* window =
        SDL_CreateWindow("Kickabout", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    SDL_StopTextInput();
    if (!window || headless) return window;
    SDL_SetWindowMinimumSize(window, 320, 180);
    const Sdl<SDL_Surface> icon(
        IMG_Load((Catalogue::shipped_folder() / "sprites/icon.png").string().c_str()));
    SDL_SetWindowIcon(window, icon.get());
    return window;
}

void Window::set_typing(const std::optional<PixelRect>& place) {
    if (std::exchange(typing_place_, place) == place) return;
    if (!place) return SDL_StopTextInput();
    SDL_Rect area{place->x, place->y, place->width, place->height};
    SDL_SetTextInputRect(&area);
    SDL_StartTextInput();
}

double Window::least_menu_scale() const {
    return 0;
}

void Window::save_screenshot(const std::filesystem::path& file) const {
    int width = 0, height = 0;
    SDL_GetRendererOutputSize(renderer(), &width, &height);
    const Sdl<SDL_Surface> shot = new_surface(width, height);
    if (SDL_RenderReadPixels(renderer(), nullptr, shot->format->format, shot->pixels, shot->pitch) != 0)
        throw std::runtime_error(fmt::format("cannot take a screenshot: {}", SDL_GetError()));
    kickabout::save_screenshot(shot.get(), file);
}

}  // namespace kickabout
