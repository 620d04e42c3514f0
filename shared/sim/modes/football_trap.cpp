#include "shared/sim/modes/football_trap.hpp"

#include "shared/sim/ball_motion.hpp"

namespace kickabout {

bool Trap::can_take(const Ball& ball, const Player& player, int by_seat, const Rules& rules) const {
    const TrapRules& trap = rules.football.trap;
    if (!trap.on || by_seat == seat || holds(trap) || length(ball.velocity) > trap.max_speed) return false;
    const Ball about_to_touch{.position = ball.position + ball.velocity,
                              .radius = static_cast<std::uint8_t>(ball.radius + trap.reach)};
    return body_contact(about_to_touch, player, rules.player).has_value();
}

void Trap::advance(Ball& ball, const Player& player, const Rules& rules) {
    constexpr int gap = 6, fastest_pull = 16;
    const TrapRules& trap = rules.football.trap;
    if (holds(trap)) {
        const Vec2 foot = player.position +
                          Vec2{(rules.player.width / 2 + ball.radius + gap) * player.facing_x, -ball.radius};
        const Vec2 pull = ticks + 1 < trap.ticks ? limited((foot - ball.position) / 2, fastest_pull) : Vec2{};
        ball.velocity = limited(pull + player.velocity, rules.ball.max_speed);
        ball.spin = 0;
    }
    *this =
        ticks + 1 >= trap.ticks + trap.rest_ticks ? Trap{} : Trap{seat, static_cast<std::uint8_t>(ticks + 1)};
}

}  // namespace kickabout
