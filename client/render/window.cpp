#include "client/render/window.hpp"

#include <SDL.h>
#include <SDL_image.h>
#include <fmt/core.h>

#include "shared/content/catalogue.hpp"

namespace kickabout {

namespace {

SDL_Window* open_window(PixelSize size, bool headless) {
    if (SDL_Rect room; !headless && SDL_GetDisplayUsableBounds(0, &room) == 0)
        size = {std::min(size.width, room.w), std::min(size.height, room.h)};
    return SDL_CreateWindow("Kickabout", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                            size.height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
}

}  // namespace

Window::Video::Video(bool headless) {
    if (headless) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    if (headless) SDL_SetHint(SDL_HINT_AUDIODRIVER, "dummy");  // unless the environment names another
    // Left to itself SDL falls back to a driver that draws nowhere, and Wayland complains if it is absent.
    SDL_SetHint(SDL_HINT_VIDEODRIVER, SDL_getenv("XDG_RUNTIME_DIR") ? "x11,wayland,kmsdrm,windows,cocoa"
                                                                    : "x11,kmsdrm,windows,cocoa");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        throw std::runtime_error(
            "there is no display to draw on; add --headless or, in a checkout, try './run demo'");
    }
    if (!headless) SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Window::Video::~Video() {
    SDL_Quit();
}

Window::Window(bool headless, PixelSize size)
    : video_(headless),
      window_(open_window(size, headless)),
      renderer_(SDL_CreateRenderer(window_.get(), -1, headless ? 0 : SDL_RENDERER_PRESENTVSYNC)) {
    if (!renderer_) throw std::runtime_error(fmt::format("cannot open a window: {}", SDL_GetError()));
    if (headless) return;
    SDL_SetWindowMinimumSize(window_.get(), 320, 180);
    const Sdl<SDL_Surface> icon(
        IMG_Load((Catalogue::shipped_folder() / "sprites/icon.png").string().c_str()));
    SDL_SetWindowIcon(window_.get(), icon.get());
}

bool Window::minimised() const {
    return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0;
}

double Window::pixels_per_point() const {
    int pixels = 1, points = 1;
    SDL_GetRendererOutputSize(renderer(), &pixels, nullptr);
    SDL_GetWindowSize(window_.get(), &points, nullptr);
    return static_cast<double>(pixels) / points;
}

int Window::refresh_rate() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

void Window::set_fullscreen(bool fullscreen) {
    SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::set_vsync(bool vsync) {
    SDL_RenderSetVSync(renderer(), vsync ? 1 : 0);
}

void Window::present() {
    SDL_RenderPresent(renderer());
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
