#include "shared/sim/modes/football_cold_feet.hpp"

#include "shared/sim/stage.hpp"
#include "shared/sim/world.hpp"

namespace kickabout {

void ColdFeet::advance(Team team, const World& world, const Stage& stage) {
    const ColdFeetRules& rules = stage.rules.football.cold_feet;
    const Fixed width = stage.level.size().x;
    bool all_home = rules.on;
    for (int seat = 0; seat < world.seat_count && all_home; ++seat) {
        const Player& player = world.players()[seat];
        const Fixed upfield = team == Team::left ? player.position.x : width - player.position.x;
        all_home = !player.present || team_of(seat) != team || upfield < width * rules.depth;
    }
    if (all_home && !at_home) since = shorten(world.tick);
    at_home = all_home;
    cold = at_home && (cold || ticks_since(since, world.tick) >= rules.ticks);
}

Input ColdFeet::allowed(Input input, const Player& player) const {
    if (!cold) return input;
    input.charge = false;
    if (input.action == Action::dash) input.action = Action::none;
    if (!player.grounded) input.move_y = 0;
    return input;
}

}  // namespace kickabout
