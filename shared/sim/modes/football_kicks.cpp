#include "shared/sim/modes/football_kicks.hpp"

#include "shared/sim/ball_motion.hpp"

namespace kickabout {
namespace {

// From the boot to the ball, with x toward the goal that the player attacks.
Vec2 offset_from_boot(const Player& player, const Ball& ball, const KickRules& rules) {
    const Vec2 offset = ball.position - player.position;
    return {offset.x * player.facing_x - rules.foot_ahead, offset.y + rules.foot_height};
}

Vec2 shot(const Swing& swing, const Player& player, const Ball& ball, const KickRules& rules) {
    // The toe gets under a far or high ball; a near or low one is driven down.
    const Vec2 contact = offset_from_boot(player, ball, rules) / (rules.reach + ball.radius);
    const Fixed lift =
        (swing.lob ? rules.lob_lift : rules.lift) + rules.contact_lift * (contact.x - contact.y);

    const int ticks_late = swing.ticks - rules.wind_up_ticks - 1;
    Fixed speed = swing.lob ? rules.lob_speed : rules.speed;
    speed *= 1 - (1 - rules.late_power) * ticks_late / rules.strike_ticks;
    if (!player.grounded && !swing.lob) speed *= rules.volley_boost;

    const Vec2 aim{player.facing_x, -lift};
    return aim * speed / hypot(1, lift) + Vec2{player.velocity.x * rules.run_share, 0};
}

}  // namespace

bool Swing::advance(Action press, const KickRules& rules) {
    const int ticks_left = ticks == 0 ? 0 : rules.swing_ticks() - ticks;
    if (is_kick(press) && ticks_left <= rules.buffer_ticks) queued = press;
    if (ticks_left > 0) {
        ++ticks;
        return false;
    }
    const bool begins = queued != Action::none;
    *this = {.ticks = begins, .lob = queued == Action::lob};
    return begins;
}

bool can_strike(const Player& player, const Ball& ball, const KickRules& rules) {
    const Vec2 offset = offset_from_boot(player, ball, rules);
    return offset.x >= -rules.foot_ahead && within(offset, rules.reach + ball.radius);
}

bool is_shot(Ball ball, Team team, const Level& level, const BallRules& rules) {
    constexpr int longest_flight_ticks = 80;
    const auto goal = std::ranges::find_if(level.markers, [&](const Marker& marker) {
        return marker.kind == MarkerKind::goal && level.half_of(marker.box.centre()) != team;
    });
    if (goal == level.markers.end()) return false;
    const Box target = goal->box.grown(ball.radius);
    const Fixed floor = level.floor();
    for (int tick = 0; tick < longest_flight_ticks && !target.contains(ball.position); ++tick)
        fly_free(ball, rules, floor);
    return target.contains(ball.position);
}

std::optional<int> take_kicks(std::span<Swing> swings, std::span<const Player> players, Ball& ball,
                              const KickRules& rules, Events& events) {
    Vec2 total;
    int strikes = 0;
    std::optional<int> kicker;
    Fixed hardest;
    for (int seat = 0; seat < std::ssize(players); ++seat) {
        Swing& swing = swings[seat];
        const int into_strike = swing.ticks - rules.wind_up_ticks;
        if (swing.struck || into_strike < 1 || into_strike > rules.strike_ticks) continue;
        if (!players[seat].present || !can_strike(players[seat], ball, rules)) continue;
        const Vec2 velocity = shot(swing, players[seat], ball, rules);
        events.add({EventKind::kick, seat, ball.position, length(velocity)});
        swing.struck = true;
        total += velocity;
        ++strikes;
        if (!kicker || length(velocity) > hardest) kicker = seat;
        hardest = std::max(hardest, length(velocity));
    }
    // Kicks of the same tick are averaged, so that no seat wins a tie.
    if (strikes > 0) ball.velocity = total / strikes;
    return kicker;
}

}  // namespace kickabout
