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
        score_[static_cast<std::size_t>(team_of(index))] = outcome.score;
        const bool scored = std::exchange(earned_[index], outcome.earned) < outcome.earned,
                   assisted = std::exchange(assists_[index], outcome.assists) < outcome.assists;
        // A shot can go in after its player has left.
        const ScoreLine* line = game.scoresheet().last_in(index);
        if (!line || !(scored || assisted)) continue;
        (scored ? goal.scorer : goal.assist) = line->entry.name;
        (scored ? goal.scorer_key : goal.assist_key) = line->has_substitute ? std::nullopt : line->entry.key;
    }
    goal.team = score_[0] > before[0] ? Team::left : Team::right;
    return world.phase == Phase::goal ? std::optional(std::move(goal)) : std::nullopt;
}

}  // namespace kickabout
