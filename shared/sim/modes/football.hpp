#pragma once

#include <array>
#include <string>

#include "shared/sim/level.hpp"
#include "shared/sim/modes/football_kicks.hpp"
#include "shared/sim/modes/mode_base.hpp"
#include "shared/sim/phase.hpp"

namespace kickabout {

// An own goal is in nobody's tally. Every other goal also counts as a shot.
struct Tally {
    std::uint8_t goals = 0, shots = 0;

    friend bool operator==(const Tally&, const Tally&) = default;
};

struct Football : ModeBase {
    static constexpr ModeInfo info{.name = "football",
                                   .title = "Football",
                                   .default_map = "stadium",
                                   .character_kind = "footballer",
                                   .max_seats = 8,
                                   .has_teams = true,
                                   .scoring = Scoring::points};
    static constexpr BallCount balls{1, 1};
    static constexpr int max_score = 255;
    static constexpr int nobody = -1;
    // A player still hammering the kick key at a goal or the whistle has not asked to move on.
    static constexpr int press_guard_ticks = ticks_per_second;

    struct OwnRules {
        FootballRules football;

        bool operator==(const OwnRules&) const = default;
    };

    std::array<std::uint8_t, 2> score{};  // by team
    Team last_to_score = Team::left;
    std::array<bool, 2> forfeited{};  // by team
    int ticks_played_before = 0;      // up to the last stop of the clock
    Vec2 last_live_position;
    ShortTick last_live = 0;
    std::array<Swing, info.max_seats> swings{};
    std::array<bool, info.max_seats> wants_rematch{};
    std::array<bool, info.max_seats> skips_replay{};
    std::array<Tally, info.max_seats> tallies{};
    // Seats, or nobody.
    std::int8_t last_touch = nobody;
    std::int8_t shooter = nobody;  // of the shot under way, which stays theirs if it goes in off a defender
    std::int8_t scorer = nobody;   // of the last goal

    static std::string prepare(Stage& stage);
    void start(World& world, const Stage& stage);
    void seat(World& world, const Stage& stage, int seat);
    void advance(World& world, const Stage& stage, Events& events);
    void referee(World& world, const Stage& stage);
    void forfeit(World& world, const Stage& stage, Team team);
    Outcome outcome_of(const World& world, const Stage& stage, int seat) const;

    std::string replay_title(const World& world, const TitleWords& words) const;

    // Zero during golden goal.
    int ticks_left(const World& world, const FootballRules& rules) const;
    int score_of(Team team) const { return score[static_cast<std::size_t>(team)]; }
    bool was_forfeited() const { return forfeited[0] || forfeited[1]; }
    Team leader() const {
        return (was_forfeited() ? forfeited[1] : score[0] > score[1]) ? Team::left : Team::right;
    }
    bool may_skip_replay(const World& world, int seat) const;
    bool was_own_goal() const { return scorer != nobody && team_of(scorer) != last_to_score; }

    template <class Rules, class Visitor>
    static void describe_rules(Rules& rules, Visitor& visit) {
        rules.player.describe(visit);
        rules.ball.describe(visit);
        rules.football.describe(visit);
    }

    template <class Self, class Fields>
    static void list_fields(Self& self, int seats, Fields& fields) {
        fields.group();
        for (auto& goals : self.score) fields.number(goals, 0, max_score);
        fields.choice(self.last_to_score);
        for (auto& walked_out : self.forfeited) fields.flag(walked_out);
        fields.number(self.ticks_played_before, 0, FootballRules::max_seconds * ticks_per_second);
        fields.number(self.last_touch, nobody, seats - 1);
        fields.number(self.shooter, nobody, seats - 1);
        fields.number(self.scorer, nobody, seats - 1);
        for (int seat = 0; seat < seats; ++seat) {
            fields.flag(self.wants_rematch[seat]);
            fields.flag(self.skips_replay[seat]);
            fields.number(self.tallies[seat].goals, 0, max_score);
            fields.number(self.tallies[seat].shots, 0, max_score);
        }
        fields.group();
        fields.position(self.last_live_position);
        fields.any(self.last_live);
        for (int seat = 0; seat < seats; ++seat) {
            fields.group();
            fields.number(self.swings[seat].ticks, 0, Swing::max_ticks);
            fields.flag(self.swings[seat].lob);
            fields.flag(self.swings[seat].struck);
            fields.choice(self.swings[seat].queued);
        }
    }

    template <class Self, class AnyWorld, class Columns>
    static void list_columns(Self& self, AnyWorld& world, Columns& columns) {
        constexpr auto left = static_cast<std::size_t>(Team::left),
                       right = static_cast<std::size_t>(Team::right);
        columns.group("match");
        columns.highlight("left-score", self.score[left], 0, max_score);
        columns.highlight("right-score", self.score[right], 0, max_score);
        columns.flag("left-forfeited", self.forfeited[left]);
        columns.flag("right-forfeited", self.forfeited[right]);
        columns.team("last-to-score", self.last_to_score);
        columns.number("ticks-played-before", self.ticks_played_before, 0,
                       FootballRules::max_seconds * ticks_per_second);
        columns.number("scorer", self.scorer, nobody, world.seat_count - 1);
        columns.number("shooter", self.shooter, nobody, world.seat_count - 1);
        columns.number("last-touch", self.last_touch, nobody, world.seat_count - 1);
        for (int seat = 0; seat < world.seat_count; ++seat) {
            columns.group("seat", seat);
            columns.number("goals", self.tallies[seat].goals, 0, max_score);
            columns.number("shots", self.tallies[seat].shots, 0, max_score);
            columns.flag("wants-rematch", self.wants_rematch[seat]);
            columns.flag("skips-replay", self.skips_replay[seat]);
        }
    }

    template <class Rules, class Columns>
    static void list_rule_columns(Rules& rules, Columns& columns) {
        constexpr int minute = 60 * ticks_per_second;
        columns.group("match");
        columns.number("seconds", rules.football.seconds, 1, FootballRules::max_seconds);
        columns.number("countdown-ticks", rules.football.countdown_ticks, 0, minute);
        columns.number("goal-ticks", rules.football.goal_ticks, 0, minute);
        columns.number("goal-banner-ticks", rules.football.goal_banner_ticks, 0, minute);
        columns.number("result-ticks", rules.football.result_ticks, 0, minute);
        columns.number("ball-radius", rules.football.ball_radius, BallRules::min_radius,
                       BallRules::max_radius);
        columns.fixed("kick-speed", rules.football.kick.speed, 0, speed_limit + 1);
    }

    bool operator==(const Football&) const = default;

private:
    void stop_clock(const World& world, const FootballRules& rules);
    bool is_decided(const World& world, const FootballRules& rules) const;
    void kick_off(World& world, const Stage& stage, Phase phase);
    void drop_ball(World& world, const Stage& stage);
    void run_timers(World& world, const Stage& stage);
    void note_touch(const World& world, const Stage& stage, int seat, bool kicked);
    void credit_goal(Team team);
    void keep_ball_in_play(World& world, const Stage& stage, bool touched);
    PlayerState state_of(const World& world, int seat) const;
};

}  // namespace kickabout
