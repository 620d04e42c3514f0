#include "shared/sim/modes/football_ball.hpp"

#include <tuple>

#include "shared/sim/ball_motion.hpp"
#include "shared/sim/fixtures.hpp"

namespace kickabout {
namespace {

int nearest_player(const World& world, Vec2 ball, SeatSet passed_through, const PlayerRules& rules) {
    const std::span<const Player> players = world.players();
    const auto gap = [&](const Player& player) {
        const Vec2 offset = player.hitbox(rules).nearest_to(ball) - ball;
        return std::tuple(!player.present || passed_through[&player - players.data()],
                          abs(offset.x) + abs(offset.y), abs(player.position.x - ball.x));
    };
    return static_cast<int>(std::ranges::min_element(players, {}, gap) - players.begin());
}

// Returns the seat that struck the ball hardest, or nobody.
int take_strikes(Ball& ball, Football& match, const World& world, const Rules& rules, Events& events) {
    Shot total;
    int strikes = 0, striker = nobody;
    Fixed hardest;
    for (int seat = 0; seat < world.seat_count; ++seat) {
        const Player& player = world.players()[seat];
        const auto shot =
            player.present ? match.footballers[seat].strike(player, ball, rules, world.tick) : std::nullopt;
        if (!shot) continue;
        const Fixed speed = length(shot->velocity);
        events.add({shot->event, seat, ball.position, speed});
        total.velocity += shot->velocity;
        total.spin += shot->spin;
        ++strikes;
        if (striker == nobody || speed > hardest) striker = seat;
        hardest = std::max(hardest, speed);
    }
    if (strikes == 0) return nobody;
    // Strikes of the same tick are averaged, so that no seat wins a tie.
    ball.velocity = total.velocity / strikes;
    ball.spin = static_cast<std::int8_t>(total.spin / strikes);
    return striker;
}

}  // namespace

bool BallInPlay::advance(int index, Football& match, World& world, const Stage& stage, Events& events) {
    const FootballRules& rules = stage.rules.football;
    const Level& level = stage.level;
    Ball& ball = world.balls()[index];
    int played_by = take_strikes(ball, match, world, stage.rules, events);
    if (played_by == nobody) {
        played_by = take_trap(ball, match, world, stage, events);
    } else {
        trap.let_go(rules.trap);
    }

    SeatSet passed_through;
    for (int seat = 0; seat < world.seat_count; ++seat) {
        passed_through[seat] = match.footballers[seat].lets_ball_through(rules, world.tick) ||
                               (seat == trap.seat && trap.holds(rules.trap)) ||
                               (rules.trap.on && is_from_team_mate(seat, true));
    }
    if (trap.seat != nobody) trap.advance(ball, world.players()[trap.seat], stage.rules);

    const GoalSizes goals = match.goal_sizes(world, rules);
    BallRules physics = match.ball_rules(stage.rules.ball);
    if (is_icy(level, ball.position + Vec2{0, ball.radius})) physics.roll_friction = 1;
    const Vec2 came_from = ball.position;
    const bool is_fierce = rules.charge.on && length(ball.velocity) > rules.charge.stun_speed;
    apply_nets(level, ball, goals);
    blow(level, ball);
    const bool hit_a_body = move_ball(world, index, stage, physics, {}, events, passed_through).player;
    if (const Fixed speed = meet_fixtures(level, ball, came_from, world.tick, physics); speed > 0)
        events.add({EventKind::bumper, index, ball.position, speed});
    if (const Fixed speed = meet_shutters(level, ball, goals, physics); speed > 2)
        events.add({EventKind::bounce, index, ball.position, speed});
    const int hit =
        hit_a_body ? nearest_player(world, ball.position, passed_through, stage.rules.player) : nobody;
    if (hit_a_body) trap.let_go(rules.trap);
    if (hit_a_body && is_fierce && played_by == nobody && touches.owner != nobody &&
        team_of(touches.owner) != team_of(hit)) {
        match.footballers[hit].stun(rules.charge.stun_ticks);
        events.add({EventKind::tackle, touches.owner, world.players()[hit].position});
    }

    if (world.phase == Phase::play) {
        // A trap's pull is no shot.
        const Ball played =
            trap.holds(rules.trap) ? Ball{.position = ball.position, .radius = ball.radius} : ball;
        if (played_by != nobody) touches.note(played_by, true, played, world, stage, match.tallies);
        if (hit_a_body) touches.note(hit, false, ball, world, stage, match.tallies);
        touches.follow_shot(ball);
    }
    return played_by != nobody || hit_a_body;
}

bool BallInPlay::is_from_team_mate(int seat, bool as_shot) const {
    const std::int8_t from = touches.last;
    return from != nobody && from != seat && team_of(from) == team_of(seat) &&
           (touches.shooter == from) == as_shot;
}

// A pass from a team-mate is trapped unasked. If two players reach for the ball at once, neither gets it.
int BallInPlay::take_trap(const Ball& ball, const Football& match, const World& world, const Stage& stage,
                          Events& events) {
    int taker = nobody, takers = 0;
    for (int seat = 0; seat < world.seat_count && stage.rules.football.trap.on; ++seat) {
        const Player& player = world.players()[seat];
        const bool wants_it = player.input.move_y > 0 || (player.grounded && is_from_team_mate(seat, false));
        if (!wants_it || match.feet_of(team_of(seat)).cold || match.power_ups.freezes(team_of(seat)) ||
            !match.footballers[seat].is_free_to_trap(stage.rules.football, world.tick) ||
            !trap.can_take(ball, player, seat, stage.rules))
            continue;
        taker = seat;
        ++takers;
    }
    if (takers != 1) return nobody;
    trap = {static_cast<std::int8_t>(taker)};
    events.add({EventKind::trap, taker, ball.position, length(ball.velocity)});
    return taker;
}

}  // namespace kickabout
