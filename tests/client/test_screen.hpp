#pragma once

#include <SDL_render.h>

#include "client/modes/client_modes.hpp"
#include "client/render/scene.hpp"
#include "client/render/window.hpp"
#include "tests/support/stages.hpp"

namespace kickabout {

// A window with no display, whose pixels can be read.
struct TestScreen {
    explicit TestScreen(PixelSize size = {1280, 720}) : window(true, size) {}

    void show(const Stage& stage, const World& world, const std::string& map, const std::string& character,
              const SceneOptions& options = {}) {
        Scene scene(client_mode(stage.mode), map, shipped(), pictures);
        Smoother positions;
        positions.show(world, world, 1, {});
        const Roster roster{std::vector<RosterEntry>(stage.seats, {{"Ann", character}})};
        const Frame frame{stage, world, positions, roster, {}, {}};
        while (!scene.ready()) scene.update(frame);
        scene.draw(canvas, frame, options);
    }

    Rgba pixel(int x, int y) const {
        Rgba colour;
        const SDL_Rect one{x, y, 1, 1};
        SDL_RenderReadPixels(window.renderer(), &one, SDL_PIXELFORMAT_RGBA32, &colour, sizeof colour);
        return colour;
    }

    Window window;
    Canvas canvas{window.renderer()};
    Pictures pictures;
};

}  // namespace kickabout
