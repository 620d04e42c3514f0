#include "shared/bot/modes/football_moves.hpp"

#include "shared/bot/modes/football_judge.hpp"
#include "shared/sim/ball_motion.hpp"

namespace kickabout {
namespace {

std::optional<double> worth_of_swing(Swing swing, const Player& then, int ticks, const Situation& now) {
    const Ball& ball = now.sight.ball_in(ticks);
    if (!can_strike(swing.stroke, then, ball, now.rules())) return std::nullopt;
    swing.ticks = now.rules().football.kick.wind_up_ticks + 1;
    return worth_of(shot_of(swing, then, ball, now.rules()), ball, ticks, now.seat, now.pitch, now.world);
}

int ticks_of_rise(const PlayerRules& body) {
    return std::min((body.jump_speed / std::max(body.gravity, 0.05_fx)).whole(), Sight::foresight_ticks / 2);
}

}  // namespace

bool Situation::has_team_mate() const {
    for (int other = seat % 2; other < world.seat_count; other += 2) {
        if (other != seat && world.players()[other].present) return true;
    }
    return false;
}

Player Situation::me_in(int ticks, Fixed pace, bool jumping) const {
    const PlayerRules& body = rules().player;
    Player then = me();
    const Fixed reach = body.run_speed * pace * ticks, to_go = target_x - then.position.x;
    then.position.x += std::clamp(to_go, -reach, reach);
    then.velocity.x = abs(to_go) > reach ? body.run_speed * pace * sign(to_go) : 0;
    then.input = {};
    if (then.grounded && !jumping) return then;
    const Fixed upward = jumping ? body.jump_speed : -then.velocity.y;
    then.position.y =
        std::min(pitch.floor, then.position.y - upward * ticks + body.gravity * (ticks * ticks) / 2);
    then.grounded = then.position.y == pitch.floor;
    return then;
}

std::optional<double> worth_of_stroke(Stroke stroke, int ticks_to_contact, const Situation& now) {
    return worth_of_swing({.stroke = stroke}, now.me_in(ticks_to_contact), ticks_to_contact, now);
}

std::optional<double> worth_of_charge(int held_ticks, int ticks_to_contact, const Situation& now) {
    return worth_of_swing({.held_ticks = static_cast<std::uint8_t>(held_ticks)},
                          now.me_in(ticks_to_contact, now.rules().football.charge.pace), ticks_to_contact,
                          now);
}

std::optional<double> worth_of_dash(int direction, const Situation& now) {
    const DashRules& rules = now.rules().football.dash;
    Player then = now.me();
    const Dash dash{.kind = then.grounded ? Dash::Kind::slide : Dash::Kind::dive,
                    .direction = static_cast<std::int8_t>(direction)};
    for (int tick = 1; tick < rules.ticks; ++tick) {
        then.position += Vec2{rules.speed * direction, then.grounded ? 0 : now.rules().player.gravity * tick};
        if (const std::optional<Shot> shot = dash.shot_at(now.sight.ball_in(tick), then, now.rules()))
            return worth_of(*shot, now.sight.ball_in(tick), tick, now.seat, now.pitch, now.world);
    }
    return std::nullopt;
}

std::optional<double> worth_of_jump_and_bicycle(const Situation& now) {
    for (int tick = now.rules().football.kick.wind_up_ticks + 4; tick < ticks_of_rise(now.rules().player);
         tick += 2) {
        if (const auto worth =
                worth_of_swing({.stroke = Stroke::bicycle}, now.me_in(tick, 1, true), tick, now))
            return worth;
    }
    return std::nullopt;
}

std::optional<int> header_after_jump(const Situation& now) {
    const PlayerRules& body = now.rules().player;
    for (int tick = 1; tick < ticks_of_rise(body); ++tick) {
        const Player then = now.me_in(tick, 1, true);
        const Ball& ball = now.sight.ball_in(tick);
        const Fixed ahead = (ball.position.x - then.position.x) * now.pitch.forward;
        const Fixed below_crown = ball.position.y - (then.position.y - body.height);
        const bool is_over_head = ball.position.y < now.me().position.y - body.height - ball.radius / 2;
        // A shot at the bot's own goal has only to be blocked, so a lower contact will do.
        const int deepest = now.sight.ticks_to_concede() ? body.height * 2 / 3 : body.width / 4 + ball.radius;
        if (is_over_head && below_crown > -ball.radius / 4 && below_crown < deepest && ahead > 8 &&
            ahead < body.width)
            return tick;
    }
    return std::nullopt;
}

bool is_stranded(const Situation& now) {
    const Vec2 to_ball = now.sight.ball_in(0).position - now.me().position;
    return now.me().grounded && now.me().position.y < now.pitch.floor &&
           (to_ball.y > 0 || abs(to_ball.x) > 150);
}

bool will_touch(const Situation& now) {
    constexpr std::array looks{2, 5, 8};
    return std::ranges::any_of(looks, [&](int ticks) {
        return body_contact(now.sight.ball_in(ticks), now.me_in(ticks), now.rules().player).has_value();
    });
}

}  // namespace kickabout
