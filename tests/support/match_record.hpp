#pragma once

#include "shared/bot/modes/football_style.hpp"
#include "shared/sim/stage.hpp"

namespace kickabout {

// A model of someone in their first match: 400 ms to react, and only running and tapping kick.
constexpr FootballStyle newcomer{.reaction_ticks = 24,
                                 .decision_ticks = 14,
                                 .misjudgement = 60,
                                 .mistiming = 8,
                                 .alertness = 0,
                                 .lobs = false,
                                 .charges = false,
                                 .dashes = false,
                                 .bicycles = false,
                                 .traps = false};

// Of one match between bots, or the sum of many.
struct MatchRecord {
    int matches = 0, left_wins = 0, first_wins = 0;
    int goals = 0, assisted_goals = 0, own_goals = 0;
    int early_goals = 0;  // within 3 s of a kick-off
    // Judged from outside the rules: the ball stays within its own width of one spot, or flies or lies
    // untouched higher than a player on the floor can head it.
    int longest_dead_ticks = 0;
    int drop_balls = 0;
    std::int64_t ticks = 0,
                 crowded_ticks = 0;  // of play; with four or more players within 150 px of the ball
};

// The two styles swap ends every match. A match that golden goal has not ended in ten minutes is lost by the
// first.
MatchRecord play_bot_matches(const Stage& stage, const FootballStyle& first, const FootballStyle& second,
                             int matches, std::uint32_t seed = 1);

}  // namespace kickabout
