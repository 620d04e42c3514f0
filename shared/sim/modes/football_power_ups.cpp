#include "shared/sim/modes/football_power_ups.hpp"

#include "shared/sim/stage.hpp"
#include "shared/sim/world.hpp"

namespace kickabout {
namespace {

// Returns the nearest player who touches the badge. A tie gives `nobody`, so that no seat is favoured.
int seat_at(Vec2 badge, const World& world, const PlayerRules& body) {
    int best = nobody;
    Fixed least = PowerUps::badge_radius + body.width;
    for (int seat = 0; seat < world.seat_count; ++seat) {
        const Player& player = world.players()[seat];
        const Fixed gap = abs(player.position.x - badge.x);
        if (!player.present || gap > least ||
            !within(player.hitbox(body).nearest_to(badge) - badge, PowerUps::badge_radius))
            continue;
        best = gap == least ? nobody : seat;
        least = gap;
    }
    return best;
}

}  // namespace

void PowerUps::advance(World& world, const Stage& stage, int last_touch, Events& events) {
    const PowerUpRules& rules = stage.rules.football.power_ups;
    if (!rules.on) return;
    if (ticks_left(world.tick, rules) == 0) active = Power::none;
    // A badge that nobody takes makes way for another.
    if (ticks_since(offered_at, world.tick) >= rules.every_ticks * (offered == Power::none ? 1 : 2))
        offer(world, stage, events);
    if (offered == Power::none) return;

    const Ball& ball = world.balls()[0];
    int seat = seat_at(place, world, stage.rules.player);
    if (seat == nobody && within(ball.position - place, badge_radius + ball.radius)) seat = last_touch;
    if (seat == nobody) return;
    active = offered;
    taker = team_of(seat);
    offered = Power::none;
    offered_at = taken_at = shorten(world.tick);
    events.add({active == Power::freeze ? EventKind::freeze : EventKind::power_taken, seat, place});
}

void PowerUps::offer(World& world, const Stage& stage, Events& events) {
    const Level& level = stage.level;
    const int height = stage.rules.player.height;
    offered = static_cast<Power>(world.random.between(1, static_cast<int>(Power::last)));
    // The badge hangs over the middle of the pitch, within reach of a jump.
    const Fixed x = level.size().x * world.random.between(0.3_fx, 0.7_fx);
    const Fixed y = level.floor() - world.random.between(height * 3 / 2, height * 2);
    place = Box{{}, level.size()}.nearest_to({x, y});
    offered_at = shorten(world.tick);
    events.add({EventKind::power_appears, 0, place});
}

int PowerUps::ticks_left(Tick now, const PowerUpRules& rules) const {
    if (active == Power::none) return 0;
    return std::max(
        0, (active == Power::freeze ? rules.freeze_ticks : rules.ticks) - ticks_since(taken_at, now));
}

GoalSizes PowerUps::goal_sizes() const {
    GoalSizes sizes{};
    if (active == Power::big_goal) sizes[static_cast<std::size_t>(opponent_of(taker))] = GoalSize::big_mouth;
    if (active == Power::small_goal) sizes[static_cast<std::size_t>(taker)] = GoalSize::small_mouth;
    return sizes;
}

BallRules PowerUps::ball_rules(BallRules rules) const {
    if (active == Power::heavy_ball) {
        rules.gravity *= 2;
        rules.rest_speed *= 2;
        rules.bounce *= 0.4_fx;
        rules.head_bounce *= 0.4_fx;
    } else if (active == Power::bouncy_ball) {
        rules.friction = rules.bounce = 1;
        rules.body_bounce = rules.head_bounce = 0.95_fx;
    }
    return rules;
}

}  // namespace kickabout
