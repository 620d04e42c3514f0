#include "client/render/modes/ball_pit_view.hpp"

#include <fmt/core.h>

namespace kickabout {

void BallPitView::update(const Moment& moment, Particles&) {
    const BallPit& pit = std::get<BallPit>(moment.world.mode);
    for (int seat = 0; seat < moment.world.seat_count; ++seat) {
        const Pointer& pointer = moment.world.players()[seat].input.pointer;
        const Hand& hand = pit.hands[seat];
        const Point target{static_cast<double>(pointer.x), static_cast<double>(pointer.y)};
        std::optional<Point>& drawn = pointers_[seat];
        if (!pointer.shown) {
            drawn.reset();
        } else if (hand.ball >= 0 && hand.ball < moment.world.ball_count && !moment.is_own(seat)) {
            drawn = moment.positions.ball(hand.ball) - Point::from({hand.grip_x, hand.grip_y});
        } else {
            // Another's pointer comes in steps, with the snapshots.
            const double share = moment.is_own(seat) ? 1 : 1 - std::exp(-moment.elapsed * 30);
            drawn = drawn ? *drawn + (target - *drawn) * share : target;
        }
    }
}

TagColours BallPitView::tag_colours(int seat) const {
    return {palette::of_seat(seat), seat == 2 || seat == 4 ? palette::white : palette::ink};
}

std::vector<KeyHint> BallPitView::key_hints(const Moment&, const KeyNames& keys) const {
    return {{{"Mouse"}, "Drag and throw"}, {{keys.left, keys.right}, "Run"}, {{keys.up}, "Jump"}};
}

void BallPitView::draw_hud(Canvas& canvas, const Moment& moment, const HudContext& hud) const {
    const bool on = std::get<BallPit>(moment.world.mode).gravity_on;
    if (moment.stage.rules.ball.gravity > 0) {
        draw_tag(canvas, fmt::format("Gravity {}   ({})", on ? "on" : "off", hud.keys.gravity),
                 {screen_size(canvas).x / 2, 32}, 20, on ? palette::night : palette::violet, palette::white);
    }
    for (int seat = 0; seat < moment.world.seat_count; ++seat) {
        if (!pointers_[seat]) continue;
        const Point place = hud.on_screen(canvas, *pointers_[seat]);
        const bool closed = moment.world.players()[seat].input.pointer.down;
        hud.props.draw(canvas, closed ? "hand-closed" : "hand-open", place, 46,
                       {.tint = moment.is_own(seat) ? palette::white : palette::of_seat(seat)});
        if (moment.is_own(seat)) continue;
        draw_tag(canvas, moment.roster.seats[seat].profile.name, place + Point{0, 36}, 12,
                 tag_colours(seat).fill, tag_colours(seat).text);
    }
}

}  // namespace kickabout
