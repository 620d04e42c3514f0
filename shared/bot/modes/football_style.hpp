#pragma once

#include "shared/sim/skill.hpp"

namespace kickabout {

// How well a football bot plays, and with which moves. It uses none that the rules leave off.
struct FootballStyle {
    static constexpr int max_reaction_ticks = 40;

    int reaction_ticks = 0;
    int decision_ticks = 1;  // It makes a new plan this often.
    int misjudgement = 0;    // It may stand this many pixels from the right place.
    int mistiming = 0;       // It may kick this many ticks early or late.
    int misreading = 0;      // It may misjudge a shot's worth by this many pixels of ground gained.
    int alertness = 100;     // It takes this percentage of its chances to jump, dash or trap.
    int boldness = 0;        // It still goes for a ball that it will reach this many ticks after a rival.
    int power_play = 100;    // It looks for a charged shot this percentage of the time.
    int hesitation = 0;      // This percentage of its plans are to stand and watch.

    bool kicks = true, lobs = true, charges = true, dashes = true, bicycles = true, traps = true;
    bool camps = false;  // A bot that camps stays in its own quarter of the pitch.
};

// Normal reacts in 267 ms, as a practised player does, and hard in 183, which is about the best a person
// manages.
constexpr FootballStyle style_for(Skill skill) {
    if (skill == Skill::hard)
        return {
            .reaction_ticks = 11, .decision_ticks = 4, .misjudgement = 8, .mistiming = 1, .misreading = 60};
    if (skill == Skill::normal) {
        return {.reaction_ticks = 16,
                .decision_ticks = 8,
                .misjudgement = 26,
                .mistiming = 3,
                .misreading = 300,
                .alertness = 70,
                .boldness = -7,
                .power_play = 70};
    }
    return {.reaction_ticks = 34,
            .decision_ticks = 20,
            .misjudgement = 80,
            .mistiming = 9,
            .misreading = 3000,
            .alertness = 20,
            .hesitation = 40};
}

}  // namespace kickabout
