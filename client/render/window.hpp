#pragma once

#include <filesystem>
#include <optional>

#include "client/render/sdl.hpp"
#include "shared/formats/pixels.hpp"

namespace kickabout {

// SDL's start and end, the window and its renderer.
class Window {
public:
    // Throws if there is no display, unless `headless`.
    explicit Window(bool headless, PixelSize size = {1280, 720});

    SDL_Renderer* renderer() const { return renderer_.get(); }
    bool minimised() const;
    bool draws_in_software() const;
    // Window positions, as the mouse reports them, are coarser than pixels on a HiDPI screen.
    double pixels_per_point() const;

    // Returns the rate of the display that the window is on.
    int refresh_rate() const;
    // Returns the pixels to a unit at which a finger can still work the menus, or 0 if this is no phone or
    // tablet.
    double least_menu_scale() const;

    void resize(PixelSize size);
    void set_fullscreen(bool fullscreen);
    void set_vsync(bool vsync);

    // Says where text is being typed, in points. With no place, an input method leaves the keys to the game.
    void set_typing(const std::optional<PixelRect>& place);

    void present();
    // Saves what has been drawn since the last `present`, as a PNG. Throws if it can't. Native only.
    void save_screenshot(const std::filesystem::path& file) const;

private:
    struct Video {
        explicit Video(bool headless);
        ~Video();

        std::shared_ptr<DrawingLibraries> libraries;
    };

    static SDL_Window* open(PixelSize size, bool headless);

    Video video_;
    Sdl<SDL_Window> window_;
    Sdl<SDL_Renderer> renderer_;
    std::optional<PixelRect> typing_place_;
};

}  // namespace kickabout
