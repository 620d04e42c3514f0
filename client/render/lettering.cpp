#include "client/render/lettering.hpp"

#include <SDL_ttf.h>
#include <fmt/core.h>

#include "client/render/palette.hpp"
#include "shared/system/platform.hpp"

namespace kickabout {
namespace {

// Dragging the window's corner asks for every size in turn.
constexpr std::size_t max_open_fonts = 96;
constexpr std::size_t max_widths_kept = 4096;

}  // namespace

Lettering::Lettering() {
    font(16, 0);
}

TTF_Font* Lettering::font(int size, int outline) {
    if (fonts_.size() > max_open_fonts) fonts_.clear();
    Sdl<TTF_Font>& font = fonts_[{size, outline}];
    if (font) return font.get();
    const std::string file = (data_folder() / "font.ttf").string();
    font.reset(TTF_OpenFont(file.c_str(), size));
    if (!font)
        throw std::runtime_error(
            fmt::format("cannot read the font {}; install or build the game again", file));
    TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT);
    TTF_SetFontOutline(font.get(), outline);
    return font.get();
}

int Lettering::width(const std::string& text, int size) {
    if (widths_.size() > max_widths_kept) widths_.clear();
    const auto [entry, is_new] = widths_.try_emplace({size, text});
    if (is_new) TTF_SizeUTF8(font(size, 0), text.c_str(), &entry->second, nullptr);
    return entry->second;
}

Sdl<SDL_Surface> Lettering::render(const std::string& text, int size, Rgba colour, bool outlined) {
    const int fat = size / 30, edge = outlined ? fat + std::max(2, size / 11) : fat;
    const int drop = outlined ? size / 14 : 0;
    Sdl<SDL_Surface> result =
        new_surface(width(text, size) + 2 * edge + 1, TTF_FontHeight(font(size, 0)) + 2 * (edge + drop));
    const auto stamp = [&](int outline, Rgba ink, int lowered) {
        const Sdl<SDL_Surface> layer(
            TTF_RenderUTF8_Blended(font(size, outline), text.c_str(), {ink.r, ink.g, ink.b, 255}));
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
