#pragma once

#include <memory>
#include <optional>
#include <string>

namespace kickabout {

struct FontFile {
    std::string path;
    int face = 0;

    auto operator<=>(const FontFile&) const = default;
};

// The system's fonts, for the characters that the game's own lacks. Native only.
class SystemFonts {
public:
    SystemFonts();
    ~SystemFonts();

    // The first call takes a moment. Nothing if none of them has it.
    std::optional<FontFile> font_with(char32_t character);

private:
    struct Ranking;
    std::unique_ptr<Ranking> ranking_;
};

}  // namespace kickabout
