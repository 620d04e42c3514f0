#include "client/render/debug_overlay.hpp"

namespace kickabout {

void draw_terrain(Canvas& canvas, const Level& level, double opacity) {
    constexpr std::array<Rgba, 4> tile_colours{{{}, palette::navy, palette::teal, palette::red}};
    const Rect visible = canvas.view().visible;
    const double width = level.tile_width, height = level.tile_height;
    const int last_column = std::min<int>(level.columns - 1, (visible.x + visible.width) / width);
    const int last_row = std::min<int>(level.rows - 1, (visible.y + visible.height) / height);
    // A vast level seen whole has millions of tiles, so there one stands for its neighbours.
    constexpr int most_across = 400;
    const int columns = 1 + std::min<int>(level.columns, visible.width / width) / most_across;
    const int rows = 1 + std::min<int>(level.rows, visible.height / height) / most_across;
    for (int row = std::max<int>(0, visible.y / height); row <= last_row; row += rows) {
        for (int column = std::max<int>(0, visible.x / width); column <= last_column; column += columns) {
            const auto tile = static_cast<std::size_t>(level.at(column, row));
            if (tile != 0)
                canvas.fill({column * width, row * height, columns * width, rows * height},
                            palette::faded(tile_colours[tile], opacity));
        }
    }
    for (const Marker& marker : level.markers)
        canvas.fill(rect_of(marker.box), palette::faded(palette::yellow, opacity / 2));
    for (const Box& obstacle : level.obstacles)
        canvas.fill(rect_of(obstacle), palette::faded(palette::navy, opacity));
}

void draw_hitboxes(Canvas& canvas, const Frame& frame, const Cast& cast) {
    draw_terrain(canvas, frame.stage.level, 0.45);
    const Rgba hitbox = palette::faded(palette::red, 0.5);
    for (int seat = 0; seat < frame.world.seat_count; ++seat) {
        const Player& player = frame.world.players()[seat];
        if (!player.present) continue;
        canvas.fill(cast.frame_of(frame, seat), palette::faded(palette::lime, 0.25));
        canvas.fill(rect_of(player.hitbox(frame.stage.rules.player)), hitbox);
    }
    for (const Ball& ball : frame.world.balls()) {
        const Rect bounds = centred_on(Point::from(ball.position), 2.0 * ball.radius, 2.0 * ball.radius);
        canvas.panel(bounds, {.fill = hitbox, .radius = bounds.width, .border = 0});
    }
}

void draw_ghosts(Canvas& canvas, const World& world, const PlayerRules& rules) {
    const auto outline = [&](const Rect& place) {
        canvas.panel(canvas.view().in_whole_pixels(place),
                     {.fill = palette::faded(palette::white, 0.3),
                      .radius = place.width / 2,
                      .border = 4,
                      .border_colour = palette::teal},
                     0.85);
    };
    for (const Player& player : world.players()) {
        if (player.present) outline(rect_of(player.hitbox(rules)));
    }
    for (const Ball& ball : world.balls())
        outline(centred_on(Point::from(ball.position), 2.0 * ball.radius, 2.0 * ball.radius));
}

}  // namespace kickabout
