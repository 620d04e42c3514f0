#include "client/render/lettering.hpp"

#include <SDL_ttf.h>
#include <fmt/core.h>

#include "client/render/palette.hpp"
#include "shared/system/folders.hpp"

namespace kickabout {

class Lettering::Typeface {
public:
    TTF_Font* at(int size, int outline) {
        // Dragging the window's corner asks for every size in turn.
        constexpr std::size_t max_open_fonts = 96;
        if (fonts_.size() > max_open_fonts) fonts_.clear();
        std::shared_ptr<TTF_Font>& font = fonts_[{size, outline}];
        if (font) return font.get();

        const std::string file = (data_folder() / "font.ttf").string();
        TTF_Font* opened = TTF_OpenFont(file.c_str(), size);
        if (!opened)
            throw std::runtime_error(
                fmt::format("cannot read the font {}; install or build the game again", file));
        font.reset(opened, TTF_CloseFont);
        TTF_SetFontHinting(opened, TTF_HINTING_LIGHT);
        TTF_SetFontOutline(opened, outline);
        return opened;
    }

private:
    std::map<std::pair<int, int>, std::shared_ptr<TTF_Font>> fonts_;
};

Lettering::Lettering() : typeface_(std::make_unique<Typeface>()) {
    typeface_->at(16, 0);
}

Lettering::~Lettering() = default;

int Lettering::measure(const std::string& text, int size) {
    int pixels = 0;
    TTF_SizeUTF8(typeface_->at(size, 0), text.c_str(), &pixels, nullptr);
    return pixels;
}

Sdl<SDL_Surface> Lettering::render(const std::string& text, int size, Rgba colour, bool outlined) {
    const LetterWeights weights(size, outlined);
    const int fat = weights.fat, edge = weights.edge, drop = weights.drop;
    Sdl<SDL_Surface> result = new_surface(width(text, size) + 2 * edge + 1,
                                          TTF_FontHeight(typeface_->at(size, 0)) + 2 * (edge + drop));
    const auto stamp = [&](int outline, Rgba ink, int lowered) {
        const Sdl<SDL_Surface> layer(
            TTF_RenderUTF8_Blended(typeface_->at(size, outline), text.c_str(), {ink.r, ink.g, ink.b, 255}));
        SDL_Rect place{edge - outline, edge + drop - outline + lowered};
        SDL_BlitSurface(layer.get(), nullptr, result.get(), &place);
    };
    // Blending darkens toward what is beneath, even where that is invisible.
    const Rgba outer = outlined ? palette::ink : colour;
    SDL_FillRect(result.get(), nullptr, SDL_MapRGBA(result->format, outer.r, outer.g, outer.b, 0));
    if (outlined) {
        stamp(edge, palette::ink, drop);
        stamp(edge, palette::ink, 0);
    }
    if (fat > 0) stamp(fat, colour, 0);
    stamp(0, colour, 0);
    return result;
}

}  // namespace kickabout
