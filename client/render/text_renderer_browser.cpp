#include <fmt/format.h>

#include "client/render/image_data.hpp"
#include "client/render/palette.hpp"
#include "client/render/text_renderer.hpp"

namespace kickabout {
namespace {

std::string css_colour(Rgba colour) {
    return fmt::format("#{:02x}{:02x}{:02x}", colour.r, colour.g, colour.b);
}

}  // namespace

class TextRenderer::Typeface {
public:
    const page::Value pen = page::part("textRenderer");
};

TextRenderer::TextRenderer() : typeface_(std::make_unique<Typeface>()) {}

TextRenderer::~TextRenderer() = default;

int TextRenderer::measure(const std::string& text, int size) {
    return typeface_->pen.call<int>("measure", text, size);
}

Sdl<SDL_Surface> TextRenderer::render(const std::string& text, int size, Rgba colour, bool outlined) {
    const LetterWeights weights(size, outlined);
    const page::Value& pen = typeface_->pen;
    pen.call<void>("begin", text, size, weights.edge, weights.drop);
    if (outlined) {
        for (const int lowered : {weights.drop, 0})
            pen.call<void>("stamp", weights.edge, css_colour(palette::ink), lowered);
    }
    pen.call<void>("stamp", weights.fat, css_colour(colour), 0);
    return surface_of(pen.call<page::Value>("finish"));
}

}  // namespace kickabout
