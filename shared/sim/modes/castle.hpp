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
    std::uint8_t checkpoints = 0;  // the number of the furthest one reached
    int finish_ticks = 0;          // 0 until finished
    std::uint8_t points = 0;       // over the levels so far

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

    std::array<Racer, info.max_seats> racers{};

    static std::string prepare(Stage& stage);
    void start(World& world, const Stage& stage);
    void seat(World& world, const Stage& stage, int seat);
    void advance(World& world, const Stage& stage, Events& events);
    void referee(World& world, const Stage& stage);
    bool stage_is_done(const World& world, const Stage& stage) const;
    Outcome outcome_of(const World& world, const Stage& stage, int seat) const;
    void carry_over(const Castle& from);

    // One tick of one racer. Returns whether they are at the finish.
    static bool race(Player& player, Racer& racer, int seat, const Stage& stage, Tick now, Events& events);
    // Of the level, or sooner once somebody has won.
    int ticks_left(const World& world, const CastleRules& rules) const;
    // The seats in use, from first place to last.
    std::vector<int> standings(const World& world, const Stage& stage) const;

    template <class Rules, class Visitor>
    static void describe_rules(Rules& rules, Visitor& visit) {
        rules.player.describe(visit);
        rules.castle.describe(visit);
    }

    template <class Self, class Fields>
    static void list_fields(Self& self, int seats, Fields& fields) {
        for (int seat = 0; seat < seats; ++seat) {
            fields.group();
            fields.any(self.racers[seat].checkpoints);
            fields.number(self.racers[seat].finish_ticks, 0, CastleRules::max_seconds * ticks_per_second);
            fields.any(self.racers[seat].points);
        }
    }

    bool operator==(const Castle&) const = default;
};

}  // namespace kickabout
