#pragma once

#include <functional>
#include <vector>

#include "client/render/system_fonts.hpp"

namespace kickabout {

// A stretch of a line that can be shaped in one go.
struct TextRun {
    std::string text;    // in the order of typing
    std::string script;  // its ISO 15924 code, such as "Arab"
    FontFile font;
    bool right_to_left = false;
};

// From left to right, as they are drawn. Native only.
std::vector<TextRun> runs_of(const std::string& line, const std::function<FontFile(char32_t)>& font_for);

}  // namespace kickabout
