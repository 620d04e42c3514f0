#pragma once

#include "tests/support/stages.hpp"

namespace kickabout {

struct MatchRecord {
    int goals = 0;
    Team winner = Team::left;
    // Judged from outside the rules: the ball stays within its own width of one spot, or flies or lies
    // untouched higher than a player on the floor can head it.
    int longest_dead_ticks = 0;
    int drop_balls = 0;
};

MatchRecord play_bot_match(const Stage& stage, Skill left, Skill right, std::uint32_t seed);

}  // namespace kickabout
