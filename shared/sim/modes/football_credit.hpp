#pragma once

#include <span>

#include "shared/sim/modes/football_trap.hpp"
#include "shared/sim/modes/mode_base.hpp"

// These types decide who is credited with goals, shots, assists and saves.
namespace kickabout {

// An own goal is in nobody's tally. Every other goal also counts as a shot.
struct Tally {
    static constexpr int max = 255;

    std::uint8_t goals = 0, shots = 0, assists = 0, saves = 0;

    // The player with the most merit is named the best of the match.
    int merit() const { return 6 * goals + 4 * assists + 2 * saves + shots; }

    friend bool operator==(const Tally&, const Tally&) = default;
};

inline void count_one(std::uint8_t& count) {
    count = std::min(count + 1, Tally::max);
}

// The seats that touched a ball lately. Any of them may be `nobody`.
struct Touches {
    std::int8_t last = nobody;
    std::int8_t owner = nobody;  // This seat last played the ball. A mere deflection does not change it.
    // The owner had the ball from this seat: a team-mate, or an opponent whom they blocked.
    std::int8_t passer = nobody;
    std::int8_t shooter = nobody;  // This seat took the shot that is under way.
    ShortTick played_at = 0;

    // Call this after the ball has moved. `meant` is true for a strike or a trap, and false when the ball
    // merely hits a body.
    void note(int seat, bool meant, const Ball& ball, const World& world, const Stage& stage,
              std::span<Tally> tallies);
    void follow_shot(const Ball& ball);
    // Returns the scorer, who is of the other team for an own goal.
    int credit_goal(Team team, std::span<Tally> tallies) const;

    template <class Self, class Fields>
    static void list_fields(Self& self, int seats, Fields& fields) {
        for (auto* seat : {&self.last, &self.owner, &self.passer, &self.shooter})
            fields.number(*seat, nobody, seats - 1);
        fields.any(self.played_at);
    }

    friend bool operator==(const Touches&, const Touches&) = default;
};

}  // namespace kickabout
