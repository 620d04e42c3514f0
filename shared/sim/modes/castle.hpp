#pragma once

#include <array>

#include "shared/sim/bodies.hpp"
#include "shared/sim/level.hpp"
#include "shared/sim/modes/mode_base.hpp"

namespace kickabout {

struct CastleRules {
    static constexpr int max_seconds = 3600;

    int countdown_ticks = 0, result_ticks = 0;
    int seconds = 1, seconds_after_winner = 0;
    int hazard_margin = 0;

    template <class Visitor>
    void describe(Visitor& visit) {
        visit.section("race");
        visit("countdown-ticks", countdown_ticks, 0, 60 * ticks_per_second);
        visit("result-ticks", result_ticks, 0, 60 * ticks_per_second);
        visit("seconds", seconds, 1, max_seconds);
        visit("seconds-after-winner", seconds_after_winner, 0, max_seconds);
        visit("hazard-margin", hazard_margin, 0, 128);
    }

    bool operator==(const CastleRules&) const = default;
};

struct Racer {
    std::uint8_t checkpoints = 0;  // This is the number of the furthest checkpoint reached.
    int finish_ticks = 0;          // This is 0 until the racer finishes.
    std::uint8_t points = 0;       // Points add up from level to level.

    bool operator==(const Racer&) const = default;
};

// A race, one level to a round. Racers pass through each other.
struct Castle : ModeBase {
    static constexpr ModeInfo info{.name = "castle",
                                   .title = "Castle race",
                                   .default_map = "castle-1",
                                   .character_kind = "runner",
                                   .max_seats = 8,
                                   .scoring = Scoring::time};
    static constexpr BallCount balls{0, 0};

    struct OwnRules {
        CastleRules castle;

        bool operator==(const OwnRules&) const = default;
    };

    std::array<Racer, info.max_seats> racers{};

    static std::string prepare(Stage& stage);
    void start(World& world, const Stage& stage);
    void seat(World& world, const Stage& stage, int seat);
    void advance(World& world, const Stage& stage, Events& events);
    void referee(World& world, const Stage& stage);
    bool stage_is_done(const World& world, const Stage& stage) const;
    Outcome outcome_of(const World& world, const Stage& stage, int seat) const;
    // Only the points are kept: the race itself is run again.
    Standing standing(const World& world, const Stage& stage) const;
    void resume(World& world, const Stage& stage, const Standing& standing);
    void carry_over(const Castle& from);
    std::string replay_title(const World& world, const TitleWords& words) const;

    // Runs one tick of one racer. Returns whether they are at the finish.
    static bool race(Player& player, Racer& racer, int seat, const Stage& stage, Tick now, Events& events);
    // Counts down to the level's time limit, which may come sooner once somebody has won.
    int ticks_left(const World& world, const CastleRules& rules) const;
    // Returns the seats in use, from first place to last.
    std::vector<int> standings(const World& world, const Stage& stage) const;

    template <class Rules, class Visitor>
    static void describe_rules(Rules& rules, Visitor& visit) {
        rules.player.describe(visit);
        rules.castle.describe(visit);
    }

    template <class Self, class Fields>
    static void list_fields(Self& self, int seats, Fields& fields) {
        for (int seat = 0; seat < seats; ++seat) {
            fields.any(self.racers[seat].checkpoints);
            fields.number(self.racers[seat].finish_ticks, 0, CastleRules::max_seconds * ticks_per_second);
            fields.any(self.racers[seat].points);
        }
    }

    template <class Self, class AnyWorld, class Columns>
    static void list_columns(Self& self, AnyWorld& world, Columns& columns) {
        for (int seat = 0; seat < world.seat_count; ++seat) {
            columns.group("seat", seat);
            columns.number("checkpoints", self.racers[seat].checkpoints, 0, 255);
            columns.highlight("finish-ticks", self.racers[seat].finish_ticks, 0,
                              CastleRules::max_seconds * ticks_per_second);
            columns.number("points", self.racers[seat].points, 0, 255);
        }
    }

    template <class Rules, class Columns>
    static void list_rule_columns(Rules& rules, Columns& columns) {
        columns.group("race");
        columns.number("seconds", rules.castle.seconds, 1, CastleRules::max_seconds);
        columns.number("seconds-after-winner", rules.castle.seconds_after_winner, 0,
                       CastleRules::max_seconds);
        columns.number("countdown-ticks", rules.castle.countdown_ticks, 0, 60 * ticks_per_second);
        columns.number("result-ticks", rules.castle.result_ticks, 0, 60 * ticks_per_second);
    }

    bool operator==(const Castle&) const = default;
};

}  // namespace kickabout
