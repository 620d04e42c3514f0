#include "shared/sim/modes/football.hpp"

#include <tuple>

#include "shared/sim/ball_motion.hpp"
#include "shared/sim/player_motion.hpp"

namespace kickabout {
namespace {

void count_one(std::uint8_t& count) {
    count = std::min(count + 1, Football::max_score);
}

Vec2 spawn_of(const Level& level, int seat) {
    const auto is_own = [&](const Marker& marker) {
        return marker.kind == MarkerKind::spawn && level.half_of(marker.box.centre()) == team_of(seat);
    };
    int to_skip = seat / 2 % std::max<int>(1, std::ranges::count_if(level.markers, is_own));
    for (const Marker& marker : level.markers) {
        if (is_own(marker) && to_skip-- == 0) return marker.box.bottom_centre();
    }
    return level.size() / 2;
}

bool both_teams_present(const World& world) {
    std::array<bool, 2> present{};
    for (int seat = 0; seat < world.seat_count; ++seat) present[seat % 2] |= world.players()[seat].present;
    return present[0] && present[1];
}

// The team in whose goal the whole ball lies.
std::optional<Team> conceding_team(const Level& level, const Ball& ball) {
    for (const Marker& goal : level.markers) {
        if (goal.kind != MarkerKind::goal || !goal.box.contains(ball.position)) continue;
        const Team owner = level.half_of(goal.box.centre());
        const Fixed past_line =
            owner == Team::left ? goal.box.max.x - ball.position.x : ball.position.x - goal.box.min.x;
        if (past_line >= ball.radius) return owner;
    }
    return std::nullopt;
}

// A net swallows the ball, and a goal's roof rolls it back onto the pitch.
void apply_nets(const Level& level, Ball& ball) {
    if (conceding_team(level, ball)) ball.velocity.x *= 0.8_fx;
    for (const Box& roof : level.obstacles) {
        if (roof.contains(ball.position + Vec2{0, ball.radius})) {
            ball.velocity.x += 0.25_fx * attack_direction(level.half_of(roof.centre()));
        }
    }
}

bool is_over_a_goal(const Level& level, Vec2 ball, int radius) {
    return std::ranges::any_of(level.obstacles, [&](const Box& roof) {
        return ball.y < roof.min.y && abs(roof.nearest_to(ball).x - ball.x) <= radius;
    });
}

int nearest_player(const World& world, const PlayerRules& rules) {
    const Vec2 ball = world.balls()[0].position;
    const auto gap = [&](const Player& player) {
        const Vec2 offset = player.hitbox(rules).nearest_to(ball) - ball;
        return std::tuple(!player.present, abs(offset.x) + abs(offset.y), abs(player.position.x - ball.x));
    };
    const std::span<const Player> players = world.players();
    return static_cast<int>(std::ranges::min_element(players, {}, gap) - players.begin());
}

// Marks the seats that press kick. Returns whether everyone present has done so by now.
bool gather_presses(const World& world, std::span<bool> pressed) {
    bool everyone = true;
    for (int seat = 0; seat < world.seat_count; ++seat) {
        const Player& player = world.players()[seat];
        pressed[seat] |=
            is_kick(player.input.action) && world.ticks_in_phase() >= Football::press_guard_ticks;
        everyone &= pressed[seat] || !player.present;
    }
    return everyone;
}

void move_players(World& world, const Stage& stage, Events& events) {
    const std::span<Player> players = world.players();
    for (int seat = 0; seat < world.seat_count; ++seat) {
        if (!players[seat].present) continue;
        Input input = players[seat].input;
        if (world.phase == Phase::countdown) input.move_x = 0;
        run_and_jump(players[seat], seat, input, stage, events);
    }
    for (int left = 0; left < world.seat_count; left += 2) {
        for (int right = 1; right < world.seat_count; right += 2) {
            if (players[left].present && players[right].present)
                separate(players[left], players[right], stage);
        }
    }
}

// Named for those who are on the pitch or, once all have left, for those who were.
std::string title_of(Team team, const World& world, const TitleWords& words) {
    std::vector<std::string> present, everyone;
    for (int seat = 0; seat < world.seat_count; ++seat) {
        if (team_of(seat) != team || words.names[seat].empty()) continue;
        everyone.push_back(words.names[seat]);
        if (world.players()[seat].present) present.push_back(words.names[seat]);
    }
    const std::vector<std::string>& members = present.empty() ? everyone : present;
    if (members.empty()) return {};
    return members.size() == 1 ? members.front() : members.front() + "'s team";
}

}  // namespace

std::string Football::prepare(Stage& stage) {
    Level& level = stage.level;
    std::array<int, 2> goals{}, spawns{};
    for (const Marker& marker : level.markers) {
        const auto half = static_cast<std::size_t>(level.half_of(marker.box.centre()));
        if (marker.kind == MarkerKind::spawn) ++spawns[half];
        if (marker.kind != MarkerKind::goal) continue;
        ++goals[half];
        const int thickness = stage.rules.football.crossbar_thickness;
        const int ball_size = 2 * stage.rules.football.ball_radius;
        if (marker.box.size().x < ball_size || marker.box.size().y < ball_size + thickness) {
            return "a goal is too small for the ball";
        }
        level.obstacles.push_back({marker.box.min, {marker.box.max.x, marker.box.min.y + thickness}});
    }
    if (goals[0] == 0 || goals[1] == 0) return "each half needs a rectangle of class 'goal'";
    if (spawns[0] == 0 || spawns[1] == 0) return "each half needs an object of class 'spawn'";
    return {};
}

void Football::start(World& world, const Stage& stage) {
    world.ball_count = 1;
    world.balls()[0].radius = stage.rules.football.ball_radius;
    kick_off(world, stage, Phase::warmup);
}

void Football::seat(World& world, const Stage& stage, int seat) {
    Player& player = world.players()[seat];
    place(player, spawn_of(stage.level, seat), stage);
    player.facing_x = attack_direction(team_of(seat));
    swings[seat] = {};
    wants_rematch[seat] = false;
    skips_replay[seat] = world.phase == Phase::goal;  // a newcomer has no replay to watch
}

void Football::advance(World& world, const Stage& stage, Events& events) {
    const KickRules& kick = stage.rules.football.kick;
    run_timers(world, stage);
    move_players(world, stage, events);
    const bool presses_skip = world.phase == Phase::goal && world.ticks_in_phase() >= press_guard_ticks;
    for (int seat = 0; seat < world.seat_count; ++seat) {
        Player& player = world.players()[seat];
        if (!player.present) continue;
        const Action press = presses_skip ? Action::none : player.input.action;
        if (swings[seat].advance(press, kick)) player.state_since = shorten(world.tick);
        player.enter(state_of(world, seat), world.tick);
    }
    if (world.phase == Phase::countdown) return;

    Ball& ball = world.balls()[0];
    const std::optional<int> kicker = take_kicks(swings, world.players(), ball, kick, events);
    apply_nets(stage.level, ball);
    const BallContacts contacts = move_ball(world, 0, stage, stage.rules.ball, {}, events);
    if (world.phase == Phase::play) {
        if (shooter != nobody && ball.velocity.x * attack_direction(team_of(shooter)) <= 0) shooter = nobody;
        if (kicker) note_touch(world, stage, *kicker, true);
        if (contacts.player) note_touch(world, stage, nearest_player(world, stage.rules.player), false);
    }
    keep_ball_in_play(world, stage, kicker || contacts.player);
}

void Football::referee(World& world, const Stage& stage) {
    const FootballRules& rules = stage.rules.football;
    if (world.phase == Phase::over &&
        (gather_presses(world, wants_rematch) || world.ticks_in_phase() >= rules.result_ticks)) {
        *this = {};
        kick_off(world, stage, Phase::countdown);
    }
    if (both_teams_present(world) == (world.phase == Phase::warmup) && world.phase != Phase::over) {
        *this = {};
        kick_off(world, stage, world.phase == Phase::warmup ? Phase::countdown : Phase::warmup);
    }
    const std::optional<Team> conceding = conceding_team(stage.level, world.balls()[0]);
    if (world.phase == Phase::warmup && conceding) drop_ball(world, stage);
    if (world.phase != Phase::play) return;

    if (!conceding && !is_decided(world, rules)) return;
    stop_clock(world, rules);
    if (conceding) credit_goal(opponent_of(*conceding));
    world.enter(conceding ? Phase::goal : Phase::over);
}

void Football::forfeit(World& world, const Stage& stage, Team team) {
    forfeited[static_cast<std::size_t>(team)] = !is_decided(world, stage.rules.football);
    stop_clock(world, stage.rules.football);
    world.enter(Phase::over);
}

Outcome Football::outcome_of(const World& world, const Stage& stage, int seat) const {
    return {.score = score_of(team_of(seat)),
            .lost = team_of(seat) != leader(),
            .earned = tallies[seat].goals,
            .finished = is_decided(world, stage.rules.football)};
}

std::string Football::replay_title(const World& world, const TitleWords& words) const {
    const std::string left = title_of(Team::left, world, words), right = title_of(Team::right, world, words);
    if (left.empty() || right.empty()) return {};
    std::string title = left + " " + std::to_string(score_of(Team::left)) + " - " +
                        std::to_string(score_of(Team::right)) + " " + right;
    if (was_forfeited()) title += " (" + (leader() == Team::left ? right : left) + " forfeited)";
    return title;
}

bool Football::is_decided(const World& world, const FootballRules& rules) const {
    return ticks_left(world, rules) == 0 && score[0] != score[1];
}

void Football::stop_clock(const World& world, const FootballRules& rules) {
    ticks_played_before = rules.seconds * ticks_per_second - ticks_left(world, rules);
}

void Football::note_touch(const World& world, const Stage& stage, int seat, bool kicked) {
    last_touch = static_cast<std::int8_t>(seat);
    const Ball& ball = world.balls()[0];
    const Player& player = world.players()[seat];
    const bool headed = ball.position.y < player.position.y - stage.rules.player.height * 3 / 4;
    const bool same_shot = seat == shooter && !kicked;
    if (same_shot || !(kicked || headed) || !is_shot(ball, team_of(seat), stage.level, stage.rules.ball))
        return;
    shooter = last_touch;
    count_one(tallies[seat].shots);
}

void Football::credit_goal(Team team) {
    last_to_score = team;
    count_one(score[static_cast<std::size_t>(team)]);
    const auto attacks = [&](int seat) { return seat != nobody && team_of(seat) == team; };
    scorer = !attacks(last_touch) && attacks(shooter) ? shooter : last_touch;
    if (!attacks(scorer)) return;
    count_one(tallies[scorer].goals);
    if (scorer != shooter) count_one(tallies[scorer].shots);
}

bool Football::may_skip_replay(const World& world, int seat) const {
    return world.phase == Phase::goal && world.ticks_in_phase() >= press_guard_ticks && !skips_replay[seat];
}

int Football::ticks_left(const World& world, const FootballRules& rules) const {
    const int running = world.phase == Phase::play ? world.ticks_in_phase() : 0;
    return std::max(0, rules.seconds * ticks_per_second - ticks_played_before - running);
}

void Football::kick_off(World& world, const Stage& stage, Phase phase) {
    world.enter(phase);
    for (int index = 0; index < world.seat_count; ++index) seat(world, stage, index);
    drop_ball(world, stage);
}

void Football::drop_ball(World& world, const Stage& stage) {
    Ball& ball = world.balls()[0];
    place(ball, stage.level.nth(MarkerKind::ball, 0).centre(), stage.level);
    last_touch = shooter = nobody;
    last_live_position = ball.position;
    last_live = shorten(world.tick);
}

void Football::run_timers(World& world, const Stage& stage) {
    const FootballRules& rules = stage.rules.football;
    const int elapsed = world.ticks_in_phase();
    if (world.phase == Phase::countdown && elapsed >= rules.countdown_ticks) {
        world.enter(Phase::play);
        last_live = shorten(world.tick);
    } else if (world.phase == Phase::goal) {
        const bool skipped = gather_presses(world, skips_replay) && elapsed >= rules.goal_banner_ticks;
        if (!skipped && elapsed < rules.goal_ticks) return;
        if (is_decided(world, rules)) return world.enter(Phase::over);
        kick_off(world, stage, Phase::countdown);
    } else if (world.phase == Phase::over) {
        gather_presses(world, wants_rematch);
    }
}

void Football::keep_ball_in_play(World& world, const Stage& stage, bool touched) {
    const FootballRules& rules = stage.rules.football;
    const Ball& ball = world.balls()[0];
    const Fixed height = stage.level.floor() - ball.position.y;
    const bool travelled = !within(ball.position - last_live_position, rules.dead_ball_distance);
    // A player on a goal's roof can keep the ball rattling there for ever.
    const bool stays_on_a_roof = is_over_a_goal(stage.level, ball.position, ball.radius) &&
                                 is_over_a_goal(stage.level, last_live_position, ball.radius);
    const bool in_play = travelled && !stays_on_a_roof && (touched || height <= rules.reach_height);
    const bool waits_for_practice = world.phase == Phase::warmup && height <= ball.radius + 1;
    const bool match_stopped = world.phase == Phase::goal || world.phase == Phase::over;
    if (in_play || waits_for_practice || match_stopped) {
        last_live_position = ball.position;
        last_live = shorten(world.tick);
    } else if (ticks_since(last_live, world.tick) >= rules.dead_ball_ticks) {
        drop_ball(world, stage);
    }
}

PlayerState Football::state_of(const World& world, int seat) const {
    const Player& player = world.players()[seat];
    const int heading = world.phase == Phase::countdown ? 0 : player.input.move_x * player.facing_x;
    if (swings[seat].ticks > 0) return player.grounded ? PlayerState::kick : PlayerState::volley;
    if ((world.phase == Phase::goal || world.phase == Phase::over) && heading == 0) {
        const Team happy = world.phase == Phase::goal ? last_to_score : leader();
        return team_of(seat) == happy ? PlayerState::celebrate : PlayerState::sulk;
    }
    if (!player.grounded) return PlayerState::jump;
    if (heading == 0) return PlayerState::idle;
    return heading > 0 ? PlayerState::move_forward : PlayerState::move_backward;
}

}  // namespace kickabout
