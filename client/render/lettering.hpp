#pragma once

#include <map>
#include <string>

#include "client/render/sdl.hpp"
#include "shared/formats/pixels.hpp"

namespace kickabout {

// The game's one typeface, fattened to suit the art. Sizes are in pixels.
class Lettering {
public:
    // Throws if the font is missing.
    Lettering();

    Sdl<SDL_Surface> render(const std::string& text, int size, Rgba colour, bool outlined);
    int width(const std::string& text, int size);

private:
    _TTF_Font* font(int size, int outline);

    std::map<std::pair<int, int>, Sdl<_TTF_Font>> fonts_;
    // Measuring shapes the text, which is too slow to do for every label in every frame.
    std::map<std::pair<int, std::string>, int> widths_;
};

}  // namespace kickabout
