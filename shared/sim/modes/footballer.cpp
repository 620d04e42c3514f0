#include "shared/sim/modes/footballer.hpp"

#include "shared/sim/fixtures.hpp"
#include "shared/sim/player_motion.hpp"

namespace kickabout {
namespace {

// On ice, only this share of a change of speed takes effect in a tick.
constexpr Fixed grip_on_ice = 0.07_fx;

}  // namespace

void Footballer::move(Player& player, int seat, Input input, Fixed pace, const Stage& stage, Tick now,
                      Events& events) {
    const FootballRules& rules = stage.rules.football;
    if (stunned_ticks > 0) {
        --stunned_ticks;
        input = {};
    }
    if (dash.advance(player, input, now, rules.dash)) {
        swing = {};
        events.add({dash.kind == Dash::Kind::slide ? EventKind::slide : EventKind::dive, seat,
                    player.position, rules.dash.speed});
    }
    const bool committed = dash.is_committed(now, rules.dash);
    Fixed speed = committed ? 0 : stage.rules.player.run_speed * pace * input.move_x;
    if (swing.is_charging()) speed *= rules.charge.pace;
    if (player.grounded && is_icy(stage.level, player.position))
        speed = player.velocity.x + (speed - player.velocity.x) * grip_on_ice;
    if (dash.is_rushing(now, rules.dash)) speed = rules.dash.speed * dash.direction;

    const Vec2 came_from = player.position;
    run_and_jump(player, seat, speed, input.jump && !committed, stage, events);
    ride_platforms(player, came_from, now, stage);
}

void Footballer::swing_leg(Player& player, int seat, Input input, const FootballRules& rules, Tick now,
                           Events& events) {
    if (stunned_ticks > 0 || dash.is_committed(now, rules.dash)) return;
    const bool was_charging = swing.is_charging();
    if (swing.advance(input, player.grounded, rules)) {
        player.state_since = shorten(now);
        if (swing.stroke == Stroke::bicycle) events.add({EventKind::bicycle, seat, player.position});
    }
    if (swing.is_charging() && !was_charging) events.add({EventKind::charge, seat, player.position});
}

void Footballer::stun(int ticks) {
    stunned_ticks = std::max<int>(stunned_ticks, ticks);
    swing = {};
}

void Footballer::tackle(const Player& player, int seat, Footballer& victim, const Player& victims_body,
                        const Rules& rules, Tick now, Events& events) {
    const DashRules& dash_rules = rules.football.dash;
    if (dash.kind != Dash::Kind::slide || !dash.is_rushing(now, dash_rules) || victim.stunned_ticks > 0 ||
        !victims_body.grounded || victim.dash.is_committed(now, dash_rules) ||
        !player.hitbox(rules.player).overlaps(victims_body.hitbox(rules.player)))
        return;
    victim.stun(dash_rules.stun_ticks);
    events.add({EventKind::tackle, seat, victims_body.position});
}

std::optional<Shot> Footballer::strike(const Player& player, const Ball& ball, const Rules& rules, Tick now) {
    if (dash.is_rushing(now, rules.football.dash)) {
        const std::optional<Shot> shot = dash.shot_at(ball, player, rules);
        dash.struck |= shot.has_value();
        return shot;
    }
    if (!swing.can_land(rules.football.kick) || !can_strike(swing.stroke, player, ball, rules))
        return std::nullopt;
    swing.struck = true;
    return shot_of(swing, player, ball, rules);
}

bool Footballer::lets_ball_through(const FootballRules& rules, Tick now) const {
    return (dash.struck && dash.is_committed(now, rules.dash)) || swing.stroke == Stroke::bicycle ||
           (swing.stroke == Stroke::pass && swing.struck);
}

bool Footballer::is_free_to_trap(const FootballRules& rules, Tick now) const {
    return (swing.ticks == 0 || swing.is_charging()) && stunned_ticks == 0 &&
           !dash.is_committed(now, rules.dash);
}

std::optional<PlayerState> Footballer::state(const Player& player, const FootballRules& rules,
                                             Tick now) const {
    if (stunned_ticks > 0) return PlayerState::sulk;
    if (dash.is_committed(now, rules.dash))
        return dash.kind == Dash::Kind::slide ? PlayerState::slide : PlayerState::dive;
    if (swing.ticks == 0) return std::nullopt;
    if (swing.is_charging()) return PlayerState::charge;
    if (swing.stroke == Stroke::bicycle) return PlayerState::bicycle;
    return player.grounded ? PlayerState::kick : PlayerState::volley;
}

}  // namespace kickabout
