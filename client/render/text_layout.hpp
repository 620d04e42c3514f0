#pragma once

#include <string>
#include <vector>

#include "client/render/canvas.hpp"

namespace kickabout {

// Ends a name with an ellipsis if fitting it in `max_width` would shrink it too far to read.
std::string shortened(Canvas& canvas, const std::string& text, double size, double max_width);

// Breaks at spaces, and inside a word that is much longer than a line.
std::vector<std::string> wrap(Canvas& canvas, const std::string& text, double size, double width);

// Draws the lines one below another. `first` is an anchor as for Canvas::text.
void draw_lines(Canvas& canvas, const std::vector<std::string>& lines, Point first, double line_height,
                const TextStyle& style);

// Works like Canvas::text, in a place that has the height for a second line.
void draw_on_two_lines_if_long(Canvas& canvas, const std::string& text, Point anchor, TextStyle style);

std::string minutes_and_seconds(int seconds);
// Formats the time to a hundredth of a second.
std::string race_time(int ticks);

}  // namespace kickabout
