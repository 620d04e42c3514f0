#include "server/room/goal_watch.hpp"

#include <utility>

#include "shared/sim/step.hpp"

namespace kickabout {

void GoalWatch::watch(const Game& game, RoomEvents& events) {
    const World& world = game.world();
    if (std::exchange(phase_, world.phase) == world.phase || !info_of(game.stage().mode).has_teams) return;
    const std::array before = score_;
    std::string scorer;
    for (int seat = 0; seat < game.stage().seats; ++seat) {
        const Outcome outcome = outcome_of(world, game.stage(), seat);
        score_[static_cast<std::size_t>(team_of(seat))] = outcome.score;
        if (std::exchange(earned_[seat], outcome.earned) < outcome.earned)
            scorer = game.lineup().seats()[seat].profile.name;
    }
    if (world.phase == Phase::goal)
        events.emplace_back(GoalScored{game.settings().name, score_[0] > before[0] ? Team::left : Team::right,
                                       scorer, score_});
}

}  // namespace kickabout
