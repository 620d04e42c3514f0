#include "shared/bot/modes/football_bot.hpp"

#include "shared/sim/ball_motion.hpp"

namespace kickabout {
namespace {

// Reactions of 400, 267 and 183 ms: a casual player, a practised one and about the best a person manages.
constexpr std::array<FootballBot::Traits, 3> traits_by_skill{{
    {.reaction_ticks = 24, .decision_ticks = 14, .misjudgement = 60, .mistiming = 8, .alertness = 35},
    {.reaction_ticks = 16, .decision_ticks = 8, .misjudgement = 26, .mistiming = 4, .alertness = 70},
    {.reaction_ticks = 11, .decision_ticks = 4, .misjudgement = 8, .mistiming = 1, .alertness = 100},
}};

constexpr int keeper_distance = 150;  // from the bot's own end
constexpr int head_start_wanted = 30;

}  // namespace

FootballBot::FootballBot(const Stage& stage, int seat, Skill skill, std::uint32_t seed)
    : stage_(stage),
      seat_(seat),
      forward_(attack_direction(team_of(seat))),
      floor_(stage.level.floor()),
      traits_(traits_by_skill[static_cast<std::size_t>(skill)]),
      random_{seed} {}

Input FootballBot::think(const World& world) {
    std::shift_right(seen_.begin(), seen_.end(), 1);
    seen_.front() = world.balls()[0];
    if (world.phase == Phase::over) {
        return {.action = world.ticks_in_phase() == 4 * ticks_per_second ? Action::kick : Action::none};
    }
    if (world.phase == Phase::goal || world.phase == Phase::countdown) {
        ticks_since_decision_ = foresight_ticks;
        const bool skips = std::get<Football>(world.mode).may_skip_replay(world, seat_);
        return {.action = skips ? Action::kick : Action::none};
    }
    if (++ticks_since_decision_ >= traits_.decision_ticks) decide(world);

    const Fixed to_go = target_x_ - world.players()[seat_].position.x;
    const int move_x = abs(to_go) > stage_.rules.player.run_speed ? sign(to_go) : 0;
    return {.move_x = static_cast<std::int8_t>(move_x),
            .jump = wants_jump_,
            .action = choose_kick(world, move_x)};
}

void FootballBot::decide(const World& world) {
    ticks_since_decision_ = 0;
    foresee();
    target_x_ = position_in_formation(world) +
                random_.between(-traits_.misjudgement, traits_.misjudgement) * forward_;
    kick_error_ticks_ = random_.between(-traits_.mistiming, traits_.mistiming);
    const Player& me = world.players()[seat_];
    wants_jump_ =
        me.grounded && (can_head_after_jump(me) || must_hurdle(world)) && random_.chance(traits_.alertness);
}

void FootballBot::foresee() {
    Ball ball = seen_[traits_.reaction_ticks];
    const Fixed width = stage_.level.size().x;
    for (int tick = -traits_.reaction_ticks; tick < foresight_ticks; ++tick) {
        if (tick >= 0) flight_[tick] = ball;
        fly_free(ball, stage_.rules.ball, floor_);
        if (ball.position.x < ball.radius || ball.position.x > width - ball.radius) {
            ball.velocity.x =
                abs(ball.velocity.x) * stage_.rules.ball.bounce * sign(width / 2 - ball.position.x);
        }
    }
}

// Just behind the first place where the ball is low enough to play and the bot can be there too.
Fixed FootballBot::meeting_point(const Player& me) const {
    const PlayerRules& body = stage_.rules.player;
    Fixed spot;
    for (int tick = 0; tick < foresight_ticks; ++tick) {
        const Ball& ball = flight_[tick];
        const Fixed height = floor_ - ball.position.y;
        const int behind = height > body.height * 3 / 4 ? body.width / 2 : body.width / 2 + ball.radius / 2;
        spot = ball.position.x - behind * forward_;
        if (height <= body.height + ball.radius && abs(spot - me.position.x) <= body.run_speed * tick) break;
    }
    return spot;
}

// The best placed team-mate goes for the ball, and the others string out between it and their goal.
Fixed FootballBot::position_in_formation(const World& world) const {
    const Fixed ball = upfield(flight_[foresight_ticks / 4].position.x);
    const auto cost = [&](int seat) {
        const Fixed behind_ball = ball - upfield(world.players()[seat].position.x);
        return std::pair(behind_ball >= 0 ? behind_ball : 100 - behind_ball * 2, seat);
    };
    int rank = 0, mates = 0;
    for (int seat = seat_ % 2; seat < world.seat_count; seat += 2) {
        if (seat == seat_ || !world.players()[seat].present) continue;
        ++mates;
        rank += cost(seat) < cost(seat_);
    }
    const Fixed push_up = 0.34_fx + 0.06_fx * mates;  // a larger team can hold a higher line
    const Fixed last_line = std::min(std::max(Fixed(keeper_distance), ball * push_up), ball - 60);
    if (rank > 0) return upfield(ball + (last_line - ball) * rank / mates);
    const Fixed spot = meeting_point(world.players()[seat_]);
    return mates == 0 && would_lose_race(world, spot) ? upfield(last_line) : spot;
}

// With nobody behind it, a bot that would be second to the ball is better off guarding its goal.
bool FootballBot::would_lose_race(const World& world, Fixed spot) const {
    const Fixed own_distance = abs(spot - world.players()[seat_].position.x);
    const Fixed their_spot = spot + stage_.rules.player.width * forward_;
    for (int seat = 1 - seat_ % 2; seat < world.seat_count; seat += 2) {
        const Player& opponent = world.players()[seat];
        const Fixed distance = abs(their_spot - opponent.position.x);
        const bool interested = opponent.velocity != Vec2{} || abs(flight_[0].velocity.x) > 1;
        if (opponent.present && interested && distance < own_distance + head_start_wanted) return true;
    }
    return false;
}

bool FootballBot::can_head_after_jump(const Player& me) const {
    const PlayerRules& body = stage_.rules.player;
    Fixed brow = me.position.y - body.height + body.width / 4, rise = body.jump_speed;
    for (int tick = 1; tick < foresight_ticks && rise > 1; ++tick, rise -= body.gravity) {
        brow -= rise;
        const Ball& ball = flight_[tick];
        const Fixed reach = body.run_speed * tick;
        const Fixed x = me.position.x + std::clamp(target_x_ - me.position.x, -reach, reach);
        const Fixed ahead = (ball.position.x - x) * forward_;
        const bool over_head = ball.position.y < me.position.y - body.height - ball.radius;
        if (over_head && abs(ball.position.y - brow) < ball.radius && ahead > 8 && ahead < body.width)
            return true;
    }
    return false;
}

// Running back, a bot jumps the ball rather than dribble it into its own goal, and an opponent too.
bool FootballBot::must_hurdle(const World& world) const {
    const Player& me = world.players()[seat_];
    const PlayerRules& body = stage_.rules.player;
    const auto in_the_way = [&](Vec2 position, int distance) {
        const Fixed behind = (me.position.x - position.x) * forward_;
        return behind > 0 && behind < distance && position.y > me.position.y - body.height;
    };
    if ((me.position.x - target_x_) * forward_ < body.width / 2) return false;
    for (int seat = 1 - seat_ % 2; seat < world.seat_count; seat += 2) {
        const Player& opponent = world.players()[seat];
        if (opponent.present && in_the_way(opponent.position, 2 * body.width)) return true;
    }
    return in_the_way(flight_[traits_.decision_ticks].position, 2 * body.width);
}

Action FootballBot::choose_kick(const World& world, int move_x) {
    const KickRules& kick = stage_.rules.football.kick;
    if (--ticks_until_next_kick_ > 0) return Action::none;
    ticks_until_next_kick_ = 0;

    const int ticks_ahead = std::max(0, kick.wind_up_ticks + 2 + kick_error_ticks_);
    Player then = world.players()[seat_];
    then.position += Vec2{stage_.rules.player.run_speed * move_x, then.velocity.y} * ticks_ahead;
    if (!can_strike(then, flight_[ticks_since_decision_ + ticks_ahead], kick)) return Action::none;
    ticks_until_next_kick_ = kick.swing_ticks();

    bool blocked = false;
    for (int seat = 1 - seat_ % 2; seat < world.seat_count; seat += 2) {
        const Fixed ahead = (world.players()[seat].position.x - then.position.x) * forward_;
        blocked |= world.players()[seat].present && ahead > 0 && ahead < 420;
    }
    const bool near_goal = stage_.level.size().x - upfield(then.position.x) < 380;
    return blocked && !near_goal && random_.chance(60) ? Action::lob : Action::kick;
}

}  // namespace kickabout
