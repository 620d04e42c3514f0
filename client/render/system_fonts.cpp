#include "client/render/system_fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <span>

namespace kickabout {
namespace {

template <class Object>
using Fontconfig = std::unique_ptr<Object, void (*)(Object*)>;

// Colour bitmaps can be neither scaled nor outlined.
bool can_be_outlined(FcPattern* font) {
    FcBool outline = FcFalse, colour = FcFalse;
    FcPatternGetBool(font, FC_OUTLINE, 0, &outline);
    FcPatternGetBool(font, FC_COLOR, 0, &colour);
    return outline && !colour;
}

}  // namespace

// The best first, as the user's settings and language have it.
struct SystemFonts::Ranking {
    Ranking() {
        const Fontconfig<FcPattern> wanted(FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:medium")),
                                           FcPatternDestroy);
        FcConfigSubstitute(config.get(), wanted.get(), FcMatchPattern);
        FcDefaultSubstitute(wanted.get());
        FcResult unused{};
        sorted.reset(FcFontSort(config.get(), wanted.get(), FcFalse, nullptr, &unused));
        if (sorted) fonts = std::span(sorted->fonts, sorted->nfont);
    }

    Fontconfig<FcConfig> config{FcInitLoadConfigAndFonts(), FcConfigDestroy};
    Fontconfig<FcFontSet> sorted{nullptr, FcFontSetDestroy};
    std::span<FcPattern*> fonts;
};

SystemFonts::SystemFonts() = default;
SystemFonts::~SystemFonts() = default;

std::optional<FontFile> SystemFonts::font_with(char32_t character) {
    if (!ranking_) ranking_ = std::make_unique<Ranking>();
    for (FcPattern* font : ranking_->fonts) {
        FcCharSet* characters = nullptr;
        FcChar8* path = nullptr;
        int face = 0;
        FcPatternGetCharSet(font, FC_CHARSET, 0, &characters);
        if (!characters || !FcCharSetHasChar(characters, character) || !can_be_outlined(font)) continue;
        FcPatternGetInteger(font, FC_INDEX, 0, &face);
        if (FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch)
            return FontFile{reinterpret_cast<const char*>(path), face};
    }
    return std::nullopt;
}

}  // namespace kickabout
