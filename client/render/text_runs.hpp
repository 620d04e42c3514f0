#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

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

    // Returns nothing if no font has the character. The first call takes a moment.
    std::optional<FontFile> font_with(char32_t character);

private:
    struct Ranking;
    std::unique_ptr<Ranking> ranking_;
};

// A stretch of a line that can be shaped in one go.
struct TextRun {
    std::string text;    // The characters are in the order of typing.
    std::string script;  // This is an ISO 15924 code, such as "Arab".
    FontFile font;
    bool right_to_left = false;
};

// Returns the runs from left to right, as they are drawn. Only the native game has this.
std::vector<TextRun> runs_of(const std::string& line, const std::function<FontFile(char32_t)>& font_for);

}  // namespace kickabout
