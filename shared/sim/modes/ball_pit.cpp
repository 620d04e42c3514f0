#include "shared/sim/modes/ball_pit.hpp"

#include "shared/sim/ball_heap.hpp"
#include "shared/sim/ball_motion.hpp"
#include "shared/sim/player_motion.hpp"
#include "shared/sim/terrain.hpp"

namespace kickabout {
namespace {

constexpr int max_drag_per_tick = 400;

Vec2 position_of(const Pointer& pointer) {
    return {pointer.x, pointer.y};
}

Vec2 random_free_place(const Ball& ball, const Level& level, Random& random) {
    constexpr int max_tries = 32;
    Vec2 position;
    for (int tries = 0; tries < max_tries; ++tries) {
        position.x = random.between(Fixed(0), level.size().x);
        position.y = random.between(Fixed(0), level.size().y);
        if (!deepest_contact(level, position, ball.radius, level.size())) break;
    }
    return position;
}

bool jitters_now(const World& world, const BallPitRules& rules) {
    return world.tick % ticks_per_second * rules.jitters_per_second % ticks_per_second <
           static_cast<Tick>(rules.jitters_per_second);
}

// A held ball goes where its pointer is, as far as walls allow, and keeps the speed of doing so for the
// throw.
void drag(World& world, int index, Vec2 target, const Stage& stage, Events& events) {
    Ball& ball = world.balls()[index];
    const Ball before = ball;
    BallRules weightless = stage.rules.ball;
    weightless.gravity = 0;
    ball.velocity = {};
    move_ball(world, index, stage, weightless, limited(target - ball.position, max_drag_per_tick), events);
    // The speed is averaged, because a mouse's reports don't line up with the ticks.
    ball.velocity = limited((before.velocity + ball.position - before.position) / 2, weightless.max_speed);
    ball.still_ticks = 0;
}

}  // namespace

std::string BallPit::prepare(Stage& stage) {
    const Vec2 size = stage.level.size();
    if (std::max(size.x, size.y) > Pointer::max_coordinate)
        return "a ball pit must be under 4096 px each way";
    return stage.level.count(MarkerKind::spawn) > 0 ? "" : "it needs an object of class 'spawn'";
}

void BallPit::start(World& world, const Stage& stage) {
    const BallPitRules& rules = stage.rules.ball_pit;
    world.enter(Phase::play);
    world.ball_count = rules.balls;
    for (Ball& ball : world.balls()) {
        ball.radius = world.random.between(rules.min_radius, rules.max_radius);
        place(ball, random_free_place(ball, stage.level, world.random), stage.level);
        ball.velocity.x = world.random.between(rules.min_start_speed, rules.max_start_speed);
        ball.velocity.y = world.random.between(rules.min_start_speed, rules.max_start_speed);
    }
}

void BallPit::seat(World& world, const Stage& stage, int seat) {
    hands[seat] = {};
    place(world.players()[seat], stage.level.nth(MarkerKind::spawn, seat).bottom_centre(), stage);
}

void BallPit::advance(World& world, const Stage& stage, Events& events) {
    const BallPitRules& pit = stage.rules.ball_pit;
    bool switched = false;
    for (int seat = 0; seat < world.seat_count; ++seat) {
        Player& player = world.players()[seat];
        if (player.present) platform(player, seat, player.input, stage, world.tick, events);
        switched |= player.input.action == Action::switch_gravity;
        update_hand(world, seat);
    }
    if (switched) switch_gravity(world, pit);

    const BallRules rules = ball_rules(stage.rules.ball);
    BallSet held;
    for (const Hand& hand : hands) {
        if (hand.ball >= 0) held.set(hand.ball);
    }
    const Heap heap = collide_balls(world.balls(), held, rules, events);
    for (int index = 0; index < world.ball_count; ++index) {
        if (const std::optional<int> seat = holder_of(index)) {
            const Vec2 grip{hands[*seat].grip_x, hands[*seat].grip_y};
            drag(world, index, position_of(world.players()[*seat].input.pointer) + grip, stage, events);
            continue;
        }
        Vec2 nudge = heap.nudges[index];
        if (pit.jitter > 0 && jitters_now(world, pit)) {
            nudge.x += world.random.between(-pit.jitter, pit.jitter);
            nudge.y += world.random.between(-pit.jitter, pit.jitter);
            world.balls()[index].still_ticks = 0;
        }
        move_or_sleep(world, index, stage, rules, nudge, heap.supported[index], events);
    }
}

BallRules BallPit::ball_rules(const BallRules& rules) const {
    BallRules now = rules;
    if (!gravity_on) now.gravity = now.rest_speed = 0;
    return now;
}

std::optional<int> BallPit::holder_of(int ball) const {
    const auto hand = std::ranges::find(hands, ball, &Hand::ball);
    return hand == hands.end() ? std::nullopt : std::optional<int>(hand - hands.begin());
}

void BallPit::switch_gravity(World& world, const BallPitRules& rules) {
    gravity_on = !gravity_on;
    for (Ball& ball : world.balls()) {
        // Sleeping balls lift off, or a settled heap would give no sign that gravity had gone.
        if (ball.asleep() && !gravity_on)
            ball.velocity.y = -world.random.between(rules.lift_off_speed / 4, rules.lift_off_speed);
        ball.still_ticks = 0;
    }
}

// Seats take their turn in order, which settles two grabs of one ball. An absent player's pointer is up.
void BallPit::update_hand(const World& world, int seat) {
    const Pointer& pointer = world.players()[seat].input.pointer;
    Hand& hand = hands[seat];
    if (!pointer.down) hand = {};
    if (!pointer.down || hand.closed) return;
    hand.closed = true;
    for (int index = world.ball_count - 1; index >= 0; --index) {
        const Vec2 grip = world.balls()[index].position - position_of(pointer);
        if (!within(grip, world.balls()[index].radius) || holder_of(index)) continue;
        hand = {static_cast<std::int8_t>(index), static_cast<std::int8_t>(grip.x.whole()),
                static_cast<std::int8_t>(grip.y.whole()), true};
        return;
    }
}

}  // namespace kickabout
