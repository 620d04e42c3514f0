#include "client/session/light_pilot.hpp"

namespace kickabout {

Input LightPilot::input_for(const Replica& replica, int local_player) {
    // The chances are in percent, each tick.
    constexpr int chance_to_turn = 30, chance_to_jump = 2, chance_to_kick = 10;
    constexpr int wander = 150, reach = 120;
    if (!info_of(replica.stage().mode).has_teams) return Autopilot::input_for(replica, local_player);

    const World& world = replica.world();
    const int seat = replica.room().seats[local_player];
    const Vec2 to_ball = world.balls()[0].position - world.players()[seat].position;
    Input input{.move_x = replica.last_inputs()[local_player].move_x, .jump = random_.chance(chance_to_jump)};
    if (random_.chance(chance_to_turn))
        input.move_x = static_cast<std::int8_t>(sign(to_ball.x + random_.between(-wander, wander)));
    if ((world.phase != Phase::play || within(to_ball, reach)) && random_.chance(chance_to_kick))
        input.action = random_.chance(30) ? Action::lob : Action::kick;
    return input;
}

}  // namespace kickabout
