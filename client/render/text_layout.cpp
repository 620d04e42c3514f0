#include "client/render/text_layout.hpp"

#include <fmt/core.h>

#include <sstream>

#include "shared/system/text.hpp"

namespace kickabout {

std::string shortened(Canvas& canvas, const std::string& text, double size, double max_width) {
    constexpr double smallest_share = 0.8;
    std::string shown = text;
    for (auto characters = std::ssize(text) - 1;
         characters > 0 && canvas.text_width(shown, size) * smallest_share > max_width; --characters)
        shown = to_plain_text(text, static_cast<int>(characters)) + "…";
    return shown;
}

std::vector<std::string> wrap(Canvas& canvas, const std::string& text, double size, double width) {
    std::vector<std::string> lines;
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        if (lines.empty() || canvas.text_width(lines.back() + " " + word, size) > width) {
            lines.push_back(word);
        } else {
            lines.back() += " " + word;
        }
    }
    return lines;
}

void draw_lines(Canvas& canvas, const std::vector<std::string>& lines, Point first, double line_height,
                const TextStyle& style) {
    for (std::size_t line = 0; line < lines.size(); ++line)
        canvas.text(lines[line], first + Point{0, line_height * line}, style);
}

std::string minutes_and_seconds(int seconds) {
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace kickabout
