#include "shared/bot/modes/clubhouse_bot.hpp"

namespace kickabout {

Input Stroller::think(const World& world) {
    if (random_.chance(4)) {
        input_.move_x = random_.between(-1, 1);
        input_.move_y = random_.between(-1, 1);
    }
    // The bot keeps this far from doors, which allows for a client that does not predict.
    constexpr int caution = 100;
    const Box body = world.players()[seat_].hitbox(stage_.rules.player);
    if (const std::optional<int> door = stage_.level.marker_touching(MarkerKind::door, body.grown(caution))) {
        const Vec2 away = body.centre() - stage_.level.markers[*door].box.centre();
        input_.move_x = sign(away.x);
        input_.move_y = sign(away.y);
    }
    return input_;
}

}  // namespace kickabout
