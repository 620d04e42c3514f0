#include "shared/sim/modes/football_kicks.hpp"

#include "shared/sim/stage.hpp"

namespace kickabout {
namespace {

constexpr Fixed pass_lift = 0.04_fx, bicycle_lift = -0.05_fx;

// Returns the offset from the boot to the ball, with x toward the goal that the player attacks.
Vec2 offset_from_boot(const Player& player, const Ball& ball, const KickRules& rules) {
    const Vec2 offset = ball.position - player.position;
    return {offset.x * player.facing_x - rules.foot_ahead, offset.y + rules.foot_height};
}

Vec2 offset_from_crown(const Player& player, const Ball& ball, const PlayerRules& body) {
    const Vec2 offset = ball.position - player.position;
    return {offset.x * player.facing_x, offset.y + body.height};
}

Stroke stroke_for(Action press, bool down, bool grounded, const FootballRules& rules) {
    if (press == Action::lob) return Stroke::lob;
    if (down && grounded) return rules.trap.on ? Stroke::pass : Stroke::kick;
    return down && rules.bicycle.on ? Stroke::bicycle : Stroke::kick;
}

Vec2 aimed(int direction, Fixed lift, Fixed speed) {
    return Vec2{direction, -lift} * speed / hypot(1, lift);
}

}  // namespace

bool Swing::advance(const Input& input, bool grounded, const FootballRules& rules) {
    const KickRules& kick = rules.kick;
    const bool is_cocked = ticks > 0 && ticks == kick.wind_up_ticks && stroke == Stroke::kick && !released;
    if (is_cocked && rules.charge.on) {
        if (input.charge && held_ticks < max_held_ticks) {
            ++held_ticks;
            return false;
        }
        if (is_charging()) {
            released = true;
            ticks = std::max(1, ticks + 1 - release_ticks);
            return true;
        }
    }
    const int ticks_left = ticks == 0 ? 0 : kick.swing_ticks() - ticks;
    if (is_kick(input.action) && ticks_left <= kick.buffer_ticks) queued = input.action;
    if (ticks_left > 0) {
        ++ticks;
        return false;
    }
    const bool begins = queued != Action::none;
    *this = begins ? Swing{1, stroke_for(queued, input.move_y > 0, grounded, rules)} : Swing{};
    return begins;
}

bool can_strike(Stroke stroke, const Player& player, const Ball& ball, const Rules& rules) {
    if (stroke == Stroke::bicycle)
        return within(offset_from_crown(player, ball, rules.player),
                      rules.football.bicycle.reach + ball.radius);
    const KickRules& kick = rules.football.kick;
    const Vec2 offset = offset_from_boot(player, ball, kick);
    return offset.x >= -kick.foot_ahead && within(offset, kick.reach + ball.radius);
}

Shot shot_of(const Swing& swing, const Player& player, const Ball& ball, const Rules& all_rules) {
    const FootballRules& rules = all_rules.football;
    const KickRules& kick = rules.kick;
    const std::int8_t forward = player.facing_x;
    const int dip = rules.spin.on ? rules.spin.dip * forward : 0;
    const int ticks_late = swing.ticks - kick.wind_up_ticks - 1;
    const Fixed cleanness = 1 - (1 - kick.late_power) * ticks_late / kick.strike_ticks;
    if (swing.stroke == Stroke::bicycle)
        return {aimed(forward, bicycle_lift, rules.bicycle.speed * cleanness), dip / 2,
                EventKind::power_shot};
    if (swing.stroke == Stroke::pass)
        return {
            aimed(player.input.move_x == -forward ? -forward : forward, pass_lift, rules.trap.pass_speed)};

    // The toe gets under a far or high ball; a near or low one is driven down.
    const Vec2 contact = offset_from_boot(player, ball, kick) / (kick.reach + ball.radius);
    const Fixed from_contact = kick.contact_lift * (contact.x - contact.y);
    const Vec2 from_running{player.velocity.x * kick.run_share, 0};
    const auto struck = [&](Fixed lift, Fixed speed) {
        return aimed(forward, lift + from_contact, speed) + from_running;
    };
    if (swing.stroke == Stroke::lob)
        return {struck(kick.lob_lift, kick.lob_speed * cleanness),
                rules.spin.on ? -rules.spin.chip * forward : 0};

    const Fixed power = swing.power(rules.charge);
    const Fixed speed = player.grounded ? kick.speed * cleanness : kick.speed * cleanness * kick.volley_boost;
    return {
        struck(kick.lift + (rules.charge.lift - kick.lift) * power, speed * (1 + rules.charge.boost * power)),
        (power * dip).whole(), power > 0.5_fx ? EventKind::power_shot : EventKind::kick};
}

}  // namespace kickabout
