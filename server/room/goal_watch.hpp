#pragma once

#include "server/room/game.hpp"

namespace kickabout {

// Reports each goal of a match between teams.
class GoalWatch {
public:
    // Call this after each step. It gives the goal that the step has brought, if any.
    std::optional<Goal> watch(const Game& game);
    const std::array<int, 2>& score() const { return score_; }

private:
    Phase phase_ = Phase::warmup;
    std::array<int, 2> score_{};
    std::array<int, max_room_seats> earned_{}, assists_{};
};

}  // namespace kickabout
