#include "shared/sim/ball_heap.hpp"

#include "shared/sim/ball_motion.hpp"
#include "shared/sim/terrain.hpp"

namespace kickabout {
namespace {

// Balls this near count as resting on each other, so that support does not flicker.
constexpr Fixed resting_gap = 1;
constexpr Fixed audible_clack = 4;
// A slow ball keeps this share of its speed after a tick of rubbing on another.
constexpr Fixed rubbing_friction = 0.8_fx;
// A ball wedged between two others would overshoot for ever if each pushed it all the way out.
constexpr Fixed nudge_share = 0.5_fx;

class Pair {
public:
    Pair(Ball& a, Ball& b, bool a_held, bool b_held) : a_(a), b_(b), a_held_(a_held), b_held_(b_held) {}

    // `contact` points from b to a. Returns the speed of the impact.
    Fixed collide(const Contact& contact, const BallRules& rules, Vec2& a_nudge, Vec2& b_nudge) {
        for (Ball* ball : {&a_, &b_}) {
            if (within(ball->velocity, 2 * rules.rest_speed))
                ball->velocity = ball->velocity * rubbing_friction;
        }
        const Fixed impact = dot(b_.velocity - a_.velocity, contact.normal);
        const bool hard = impact >= rules.rest_speed;
        if (hard || a_held_ || b_held_) a_.still_ticks = b_.still_ticks = 0;

        // Mass goes with area. Against a gentle touch a sleeping ball is as good as a wall.
        const int a_gives = a_held_ || a_.asleep() ? 0 : b_.radius * b_.radius;
        const int b_gives = b_held_ || b_.asleep() ? 0 : a_.radius * a_.radius;
        if (a_gives + b_gives == 0) return 0;
        const Fixed a_share = Fixed(a_gives) / (a_gives + b_gives), b_share = 1 - a_share;
        const Vec2 apart = contact.normal * (contact.depth * nudge_share);
        a_nudge += apart * a_share;
        b_nudge -= apart * b_share;
        if (impact <= 0) return 0;
        // A nudge lifts a ball at no cost in energy, which would keep a heap bouncing, so the rebound pays
        // for it.
        const Fixed rebound = impact * rules.bounce - abs(rules.gravity * contact.normal.y) * 2;
        const Fixed change = impact + (hard ? std::max(rebound, Fixed(0)) : 0);
        a_.velocity = limited(a_.velocity + contact.normal * (change * a_share), rules.max_speed);
        b_.velocity = limited(b_.velocity - contact.normal * (change * b_share), rules.max_speed);
        return impact;
    }

private:
    Ball &a_, &b_;
    bool a_held_, b_held_;
};

bool rests_on_level(const Ball& ball, const Level& level) {
    const auto contact =
        deepest_contact(level, ball.position + Vec2{0, resting_gap}, ball.radius, ball.position);
    return contact && contact->normal.y < 0;
}

}  // namespace

Heap collide_balls(std::span<Ball> balls, const BallSet& held, const BallRules& rules, Events& events) {
    Heap heap;
    for (int a = 0; a < std::ssize(balls); ++a) {
        for (int b = a + 1; b < std::ssize(balls); ++b) {
            auto contact = circle_contact(balls[a].position, balls[a].radius + balls[b].radius + resting_gap,
                                          balls[b].position);
            if (!contact) continue;
            if (abs(contact->normal.y) > 0.05_fx) heap.supported.set(contact->normal.y < 0 ? a : b);
            contact->depth -= resting_gap;
            if (contact->depth <= 0) continue;
            const Fixed impact = Pair(balls[a], balls[b], held[a], held[b])
                                     .collide(*contact, rules, heap.nudges[a], heap.nudges[b]);
            if (impact >= audible_clack) events.add({EventKind::bounce, a, balls[a].position, impact});
        }
    }
    return heap;
}

void move_or_sleep(World& world, int index, const Stage& stage, const BallRules& rules, Vec2 nudge,
                   bool rests_on_ball, Events& events) {
    Ball& ball = world.balls()[index];
    if (ball.asleep()) {
        const auto disturbs = [&](const Player& player) {
            return player.velocity != Vec2{} && body_contact(ball, player, stage.rules.player);
        };
        if ((rests_on_ball || rests_on_level(ball, stage.level)) &&
            std::ranges::none_of(world.players(), disturbs))
            return;
        ball.still_ticks = 0;
    }
    const BallContacts contacts =
        move_ball(world, index, stage, rules, limited(nudge, 2 * BallRules::max_radius), events);
    const bool still = within(ball.velocity, rules.rest_speed) &&
                       (contacts.ground || rests_on_ball || rests_on_level(ball, stage.level));
    ball.still_ticks = still ? ball.still_ticks + 1 : 0;
    if (ball.asleep()) ball.velocity = {};
}

}  // namespace kickabout
