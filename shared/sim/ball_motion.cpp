#include "shared/sim/ball_motion.hpp"

#include "shared/sim/player_motion.hpp"

namespace kickabout {
namespace {

constexpr Fixed audible_speed = 2;
// Overlap below this is rounding, not a squeeze.
constexpr Fixed squeeze_slack = 1;

bool is_ground(Vec2 normal) {
    return normal.y < -0.7_fx;
}

void accelerate(Ball& ball, const BallRules& rules) {
    if (ball.spin != 0)
        ball.velocity +=
            Vec2{-ball.velocity.y, ball.velocity.x} * (rules.swerve * ball.spin / Ball::max_spin);
    ball.velocity = limited(ball.velocity * rules.friction + Vec2{0, rules.gravity}, rules.max_speed);
}

class BallMover {
public:
    BallMover(World& world, int index, const Stage& stage, const BallRules& rules, SeatSet passed_through,
              Events& events)
        : players_(world.players()),
          passed_through_(passed_through),
          ball_(world.balls()[index]),
          index_(index),
          stage_(stage),
          rules_(rules),
          events_(events) {}

    BallContacts move(Vec2 nudge) {
        accelerate(ball_, rules_);
        remaining_ = ball_.velocity + nudge;
        // Hops are short enough that the centre can't reach a surface before the edge has met it.
        const int hops = 1 + (abs(remaining_.x) + abs(remaining_.y)).whole() * 2 / ball_.radius;

        for (int hops_left = hops; hops_left > 0; --hops_left) {
            const Vec2 came_from = ball_.position;
            const Vec2 hop = remaining_ / hops_left;
            ball_.position += hop;
            remaining_ -= hop;
            bounce_off_players();
            bounce_off_level(came_from);
        }
        if (contacts_.player) relieve_squeeze();
        ball_.position = kept_inside(ball_.position, ball_.radius, stage_.level);
        ball_.velocity = limited(ball_.velocity, rules_.max_speed);
        return contacts_;
    }

private:
    void stop_travelling_into(Vec2 normal) {
        remaining_ -= normal * std::min(dot(remaining_, normal), Fixed(0));
    }

    // All players act at once, so that no seat has the last word.
    void bounce_off_players() {
        Vec2 push, impulse;
        int touching = 0;
        for (int seat = 0; seat < std::ssize(players_); ++seat) {
            const auto contact = body_contact(ball_, players_[seat], stage_.rules.player);
            if (!contact || passed_through_[seat]) continue;
            ++touching;
            push += contact->normal * contact->depth;
            stop_travelling_into(contact->normal);
            const Fixed impact = dot(players_[seat].velocity - ball_.velocity, contact->normal);
            if (impact <= 0) continue;
            const bool header = contact->normal.y < 0;
            impulse +=
                contact->normal * (impact + impact * (header ? rules_.head_bounce : rules_.body_bounce));
            if (impact >= audible_speed) {
                events_.add({header ? EventKind::header : EventKind::touch, seat, ball_.position, impact});
            }
        }
        if (touching == 0) return;
        contacts_.player = true;
        ball_.spin = 0;
        ball_.position += limited(push / touching, Fixed(ball_.radius) / 3);
        ball_.velocity = limited(ball_.velocity + impulse / touching, rules_.max_speed);
    }

    void bounce_off_level(Vec2 came_from) {
        constexpr int max_surfaces = 3;
        for (int surface = 0; surface < max_surfaces; ++surface) {
            const auto contact = deepest_contact(stage_.level, ball_.position, ball_.radius, came_from);
            if (!contact) return;
            ball_.position += contact->normal * contact->depth;
            stop_travelling_into(contact->normal);
            contacts_.ground |= is_ground(contact->normal);
            const Fixed impact = bounce_off(ball_, contact->normal, rules_);
            if (impact >= audible_speed) {
                const EventKind kind = contact->obstacle ? EventKind::crossbar : EventKind::bounce;
                events_.add({kind, index_, ball_.position, impact});
            }
        }
    }

    // Whoever still overlaps the ball gives way, and a trapped ball squirts out across the squeeze.
    void relieve_squeeze() {
        for (Player& player : players_) {
            const auto contact = body_contact(ball_, player, stage_.rules.player);
            if (!contact || contact->depth < squeeze_slack || passed_through_[&player - players_.data()])
                continue;
            const Vec2 normal = contact->normal;
            slide(player, Axis::x, -normal.x * contact->depth, stage_);
            slide(player, Axis::y, -normal.y * contact->depth, stage_);
            // A ball that is already getting away was hit hard, not trapped.
            if (!contacts_.ground && dot(ball_.velocity - player.velocity, normal) > 0) continue;
            const Fixed speed = rules_.squeeze_speed;
            if (normal.y > abs(normal.x)) {
                player.velocity.y = std::min(player.velocity.y, Fixed(0));
                ball_.velocity = {speed * (normal.x == 0 ? player.facing_x : sign(normal.x)), 0};
            } else if (dot(ball_.velocity - player.velocity, normal) <= 0) {
                ball_.velocity.y = std::min(ball_.velocity.y, -speed);
            }
        }
    }

    std::span<Player> players_;
    SeatSet passed_through_;
    Ball& ball_;
    int index_;
    const Stage& stage_;
    const BallRules& rules_;
    Events& events_;
    Vec2 remaining_;  // This much of the tick's travel is still to go.
    BallContacts contacts_;
};

}  // namespace

Vec2 kept_inside(Vec2 position, int radius, const Level& level) {
    const Box bounds{{}, level.size()};
    return bounds.nearest_to(bounds.grown(-radius).nearest_to(position));
}

Fixed bounce_off(Ball& ball, Vec2 normal, const BallRules& rules) {
    const Fixed impact = -dot(ball.velocity, normal);
    if (impact <= 0) return 0;
    const bool rolls = is_ground(normal) && impact < rules.rest_speed;
    ball.velocity += normal * (rolls ? impact : impact + impact * rules.bounce);
    if (rolls) ball.velocity.x *= rules.roll_friction;
    if (ball.spin == 0) return impact;
    // The spin grips the surface, and half of it is spent.
    const Fixed grip = rolls ? 0 : rules.bite * ball.spin / Ball::max_spin;
    ball.velocity = limited(ball.velocity + Vec2{-normal.y, normal.x} * grip, rules.max_speed);
    ball.spin = static_cast<std::int8_t>(rolls ? 0 : ball.spin / 2);
    return impact;
}

// To a ball, a player is an upright capsule. Its lower end is level with a ball on the ground, so that
// running into one pushes it along and not into the floor.
std::optional<Contact> body_contact(const Ball& ball, const Player& player, const PlayerRules& rules) {
    if (!player.present) return std::nullopt;
    const Fixed radius = Fixed(rules.width) / 2;
    const Fixed head = player.position.y - rules.height + radius;
    const Fixed heel = player.position.y - std::min(radius, Fixed(ball.radius));
    const Box spine{{player.position.x, head}, {player.position.x, heel}};
    return circle_contact(ball.position, radius + ball.radius, spine.nearest_to(ball.position));
}

void place(Ball& ball, Vec2 position, const Level& level) {
    put(ball, kept_inside(position, ball.radius, level));
    ball.spin = 0;
}

BallContacts move_ball(World& world, int index, const Stage& stage, const BallRules& rules, Vec2 nudge,
                       Events& events, SeatSet passed_through) {
    return BallMover(world, index, stage, rules, passed_through, events).move(nudge);
}

void fly_free(Ball& ball, const BallRules& rules, Fixed floor) {
    accelerate(ball, rules);
    ball.position += ball.velocity;
    if (ball.position.y + ball.radius <= floor) return;
    ball.position.y = floor - ball.radius;
    bounce_off(ball, {0, -1}, rules);
}

}  // namespace kickabout
