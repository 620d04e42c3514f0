#include "client/ui/chat_view.hpp"

#include "client/render/hud.hpp"
#include "client/render/text_layout.hpp"

namespace kickabout {

void draw_chat(Canvas& canvas, const Chat& chat, Time now, bool history) {
    constexpr double size = 17, line_height = 24, widest = 440, seconds_shown = 10;
    // On an upright phone, that is between the scene and the thumbs.
    const Point screen = screen_size(canvas);
    double bottom = screen.y * (history ? 0.7 : screen.y > screen.x ? 0.64 : 0.56);
    const double top = history ? 180 : bottom - 180;
    for (auto line = chat.lines().rbegin(); line != chat.lines().rend(); ++line) {
        const ChatLine& message = line->message;
        const double opacity = history ? 1 : std::min(1.0, seconds_shown - to_seconds(now - line->at));
        // The marks keep a name and a message that run right to left from changing places.
        const std::string text =
            message.from == 0 ? message.text : "\u200e" + message.name + "\u200e: " + message.text;
        const std::vector<std::string> rows = wrap(canvas, text, size, widest);
        const double height = line_height * rows.size() + 8;
        bottom -= height + 3;
        if (opacity <= 0 || bottom < top) return;
        canvas.panel({12, bottom, std::min(widest, canvas.text_width(text, size)) + 24, height},
                     {.radius = 12, .border = 0}, opacity * 0.88);
        const Rgba colour = message.from == 0 ? palette::yellow : palette::white;
        draw_lines(canvas, rows, {24, bottom + 4 + line_height / 2}, line_height,
                   {.size = size,
                    .colour = palette::faded(colour, opacity),
                    .align = Align::left,
                    .max_width = widest});
    }
}

}  // namespace kickabout
