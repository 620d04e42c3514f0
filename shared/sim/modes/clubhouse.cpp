#include "shared/sim/modes/clubhouse.hpp"

#include "shared/sim/player_motion.hpp"
#include "shared/sim/world.hpp"

namespace kickabout {

std::string Clubhouse::prepare(Stage& stage) {
    return stage.level.count(MarkerKind::spawn) > 0 ? "" : "it needs an object of class 'spawn'";
}

void Clubhouse::start(World& world, const Stage&) {
    world.enter(Phase::play);
}

void Clubhouse::seat(World& world, const Stage& stage, int seat) {
    Player& player = world.players()[seat];
    place(player, stage.level.nth(MarkerKind::spawn, seat).bottom_centre(), stage);
    player.grounded = true;
    player.facing_x = 0;
    player.facing_y = 1;
    // Those who share a spawn stand a little apart.
    const int round = seat / std::max(1, stage.level.count(MarkerKind::spawn));
    slide(player, Axis::x, round * stage.rules.player.width / 2, stage);
    slide(player, Axis::y, round * stage.rules.player.height, stage);
}

void Clubhouse::advance(World& world, const Stage& stage, Events&) {
    for (Player& player : world.players()) {
        if (player.present) walk(player, stage, world.tick);
    }
}

std::optional<int> Clubhouse::exit_of(const World& world, const Stage& stage, int seat) const {
    return stage.level.marker_touching(MarkerKind::door, world.players()[seat].hitbox(stage.rules.player));
}

}  // namespace kickabout
