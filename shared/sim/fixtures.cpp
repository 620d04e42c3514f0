#include "shared/sim/fixtures.hpp"

#include "shared/sim/ball_motion.hpp"
#include "shared/sim/player_motion.hpp"

namespace kickabout {
namespace {

// A ball leaves a bumper with at least this share of its top speed.
constexpr Fixed bumper_share = 0.45_fx;

// Returns whether something whose underside moved from `from_y` to `to` has come down on the platform.
bool lands_on(const Fixture& platform, Tick tick, Fixed from_y, Vec2 to, Fixed half_width) {
    const Box now = place_at(platform, tick);
    return from_y <= place_at(platform, tick - 1).min.y + 1 &&
           to.y >= now.min.y - abs(platform.vector.y) * 2 / platform.ticks && to.x > now.min.x - half_width &&
           to.x < now.max.x + half_width;
}

Fixed bounce_off_bumper(const Box& bumper, Ball& ball, const BallRules& rules) {
    const Fixed radius = std::min({bumper.size().x, bumper.size().y, Fixed(512)}) / 2;
    const auto contact = circle_contact(ball.position, radius + ball.radius, bumper.centre());
    if (!contact) return 0;
    const Fixed inward = -dot(ball.velocity, contact->normal);
    const Fixed outward = std::max(abs(inward), rules.max_speed * bumper_share);
    ball.position += contact->normal * contact->depth;
    ball.velocity = limited(ball.velocity + contact->normal * (inward + outward), rules.max_speed);
    ball.spin = 0;
    return outward;
}

}  // namespace

Box place_at(const Fixture& fixture, Tick tick) {
    if (fixture.kind != FixtureKind::platform) return fixture.box;
    const int into = static_cast<int>(tick % fixture.ticks), out = 2 * std::min(into, fixture.ticks - into);
    const Vec2 moved{fixture.vector.x * out / fixture.ticks, fixture.vector.y * out / fixture.ticks};
    return {fixture.box.min + moved, fixture.box.max + moved};
}

bool is_icy(const Level& level, Vec2 foot) {
    return std::ranges::any_of(level.fixtures, [&](const Fixture& fixture) {
        return fixture.kind == FixtureKind::ice && fixture.box.grown(2).contains(foot);
    });
}

void blow(const Level& level, Ball& ball) {
    for (const Fixture& fixture : level.fixtures) {
        if (fixture.kind == FixtureKind::wind && fixture.box.contains(ball.position))
            ball.velocity = limited(ball.velocity + fixture.vector, speed_limit);
    }
}

Fixed meet_fixtures(const Level& level, Ball& ball, Vec2 came_from, Tick tick, const BallRules& rules) {
    Fixed flung;
    for (const Fixture& fixture : level.fixtures) {
        if (fixture.kind == FixtureKind::bumper)
            flung = std::max(flung, bounce_off_bumper(fixture.box, ball, rules));
        if (fixture.kind != FixtureKind::platform || ball.velocity.y < 0 ||
            !lands_on(fixture, tick, came_from.y + ball.radius, ball.position + Vec2{0, ball.radius},
                      ball.radius / 2))
            continue;
        ball.position.y = place_at(fixture, tick).min.y - ball.radius;
        bounce_off(ball, {0, -1}, rules);
    }
    if (!level.fixtures.empty()) ball.position = kept_inside(ball.position, ball.radius, level);
    return flung;
}

void ride_platforms(Player& player, Vec2 came_from, Tick tick, const Stage& stage) {
    if (player.velocity.y < 0 || player.input.move_y > 0) return;
    for (const Fixture& fixture : stage.level.fixtures) {
        if (fixture.kind != FixtureKind::platform ||
            !lands_on(fixture, tick, came_from.y, player.position, stage.rules.player.width / 2))
            continue;
        const Vec2 corner = place_at(fixture, tick).min;
        slide(player, Axis::y, corner.y - player.position.y, stage);
        slide(player, Axis::x, corner.x - place_at(fixture, tick - 1).min.x, stage);
        player.velocity.y = 0;
        player.grounded = true;
        return;
    }
}

}  // namespace kickabout
