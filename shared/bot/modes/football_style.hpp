#pragma once

#include "shared/sim/skill.hpp"

namespace kickabout {

// How well a football bot plays, and with which moves. It uses none that the rules leave off.
struct FootballStyle {
    static constexpr int max_reaction_ticks = 40;

    int reaction_ticks = 0;
    int decision_ticks = 1;  // between changes of plan
    int misjudgement = 0;    // of where to stand, in pixels
    int mistiming = 0;       // of a kick, in ticks
    int misreading = 0;      // of which shot is best, in pixels of ground gained
    int alertness = 100;     // percentage of chances to jump, dash or trap that it takes
    int boldness = 0;        // how many ticks after a rival it may reach the ball, and still go for it
    int power_play = 100;    // percentage of the time that it looks for a charged shot
    int hesitation = 0;      // percentage of its plans that are to stand and watch

    bool kicks = true, lobs = true, charges = true, dashes = true, bicycles = true, traps = true;
    bool camps = false;  // stays in its own quarter of the pitch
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
