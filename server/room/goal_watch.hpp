#pragma once

#include "server/room/game.hpp"
#include "server/room/room_events.hpp"

namespace kickabout {

// Reports each goal of a match between teams.
class GoalWatch {
public:
    // Call this after each step.
    void watch(const Game& game, RoomEvents& events);
    const std::array<int, 2>& score() const { return score_; }

private:
    Phase phase_ = Phase::warmup;
    std::array<int, 2> score_{};
    std::array<int, max_room_seats> earned_{};
};

}  // namespace kickabout
