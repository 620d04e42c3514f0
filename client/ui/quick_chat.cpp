#include "client/ui/quick_chat.hpp"

#include "client/render/hud.hpp"

namespace kickabout {

void draw_quick_chat(Canvas& canvas, const Chat& chat, Time now, const Frame& frame, const View& camera,
                     Props& props) {
    constexpr Duration time_shown = std::chrono::milliseconds(2500);
    for (int seat = 0; seat < frame.world.seat_count; ++seat) {
        const auto said =
            std::find_if(chat.lines().rbegin(), chat.lines().rend(), [&](const Chat::Line& line) {
                return now - line.at > time_shown ||
                       (line.message.from != 0 && line.message.name == frame.roster.seats[seat].profile.name);
            });
        if (said == chat.lines().rend() || now - said->at > time_shown ||
            !frame.world.players()[seat].present)
            continue;
        const auto line = std::ranges::find(quick_lines, said->message.text, &QuickLine::text);
        if (line == quick_lines.end()) continue;
        const Point head = frame.positions.player(seat) - Point{0, 1.0 * frame.stage.rules.player.height};
        const Point place = canvas.view().from_pixels(camera.to_pixels(head)) + Point{78, -50};
        if (line->emote.empty()) {
            draw_tag(canvas, std::string(line->text), place, 20, palette::cream, palette::ink);
        } else {
            props.draw(canvas, line->emote, place, 60);
        }
    }
}

}  // namespace kickabout
