#include "server/room/goal_watch.hpp"

#include <utility>

#include "shared/sim/step.hpp"

namespace kickabout {

std::optional<Goal> GoalWatch::watch(const Game& game) {
    const World& world = game.world();
    if (std::exchange(phase_, world.phase) == world.phase || !info_of(game.stage().mode).has_teams)
        return std::nullopt;
    const std::array before = score_;
    Goal goal{.ticks = game.scoresheet().ticks()};
    for (int index = 0; index < game.stage().seats; ++index) {
        const Outcome outcome = outcome_of(world, game.stage(), index);
        const Lineup::Seat& seat = game.lineup().seats()[index];
        const auto key = seat.owner != 0 && !seat.bot ? std::optional(game.seating().member(seat.owner).key)
                                                      : std::nullopt;
        score_[static_cast<std::size_t>(team_of(index))] = outcome.score;
        if (std::exchange(earned_[index], outcome.earned) < outcome.earned)
            std::tie(goal.scorer, goal.scorer_key) = std::tie(seat.profile.name, key);
        if (std::exchange(assists_[index], outcome.assists) < outcome.assists)
            std::tie(goal.assist, goal.assist_key) = std::tie(seat.profile.name, key);
    }
    goal.team = score_[0] > before[0] ? Team::left : Team::right;
    return world.phase == Phase::goal ? std::optional(std::move(goal)) : std::nullopt;
}

}  // namespace kickabout
