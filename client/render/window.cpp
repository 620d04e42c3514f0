#include "client/render/window.hpp"

#include <SDL.h>
#include <fmt/format.h>

namespace kickabout {

Window::Video::~Video() {
    libraries.reset();
    SDL_Quit();
}

Window::Window(bool headless, PixelSize size)
    : video_(headless),
      window_(open(size, headless)),
      renderer_(SDL_CreateRenderer(window_.get(), -1, headless ? 0 : SDL_RENDERER_PRESENTVSYNC)) {
    if (!renderer_) throw std::runtime_error(fmt::format("cannot open a window: {}", SDL_GetError()));
}

bool Window::minimised() const {
    return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0;
}

bool Window::draws_in_software() const {
    SDL_RendererInfo info{};
    return SDL_GetRendererInfo(renderer(), &info) == 0 && (info.flags & SDL_RENDERER_SOFTWARE) != 0;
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

void Window::resize(PixelSize size) {
    SDL_SetWindowSize(window_.get(), size.width, size.height);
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

}  // namespace kickabout
