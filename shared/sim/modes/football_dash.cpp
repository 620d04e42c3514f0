#include "shared/sim/modes/football_dash.hpp"

#include "shared/sim/stage.hpp"

namespace kickabout {

bool Dash::advance(Player& player, const Input& input, Tick now, const DashRules& rules) {
    if (kind != Kind::none && readiness(now, rules) == 1) *this = {};
    if (!rules.on || kind != Kind::none || input.action != Action::dash) return false;
    *this = {player.grounded ? Kind::slide : Kind::dive, shorten(now),
             input.move_x != 0 ? input.move_x : player.facing_x};
    player.velocity.y = 0;
    return true;
}

Fixed Dash::readiness(Tick now, const DashRules& rules) const {
    const int whole = rules.ticks + rules.recovery_ticks + rules.cooldown_ticks;
    return kind == Kind::none ? 1 : Fixed(std::min(age(now), whole)) / whole;
}

std::optional<Shot> Dash::shot_at(const Ball& ball, const Player& player, const Rules& all_rules) const {
    // A lift is the rise for each pixel forward: a slide scoops the ball, a header is aimed down, and a save
    // goes up.
    constexpr Fixed slide_lift = 0.45_fx, header_lift = -0.08_fx, save_lift = 1.1_fx, save_share = 0.75_fx;
    const DashRules& rules = all_rules.football.dash;
    const PlayerRules& body = all_rules.player;
    const bool slides = kind == Kind::slide, saves = direction != player.facing_x;
    const Vec2 tip =
        player.position + Vec2{direction * body.width / 2, slides ? -body.height / 5 : -body.height * 3 / 5};
    if (struck || !within(ball.position - tip, rules.reach + ball.radius)) return std::nullopt;
    const Fixed lift = saves ? save_lift : slides ? slide_lift : header_lift;
    const Fixed speed = (slides ? rules.slide_speed : rules.header_speed) * (saves ? save_share : 1);
    return Shot{Vec2{player.facing_x, -lift} * speed / hypot(1, lift), 0,
                slides ? EventKind::kick : EventKind::header};
}

}  // namespace kickabout
