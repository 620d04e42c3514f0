#include "server/room/restart_wait.hpp"

namespace kickabout {
namespace {

// With no match to lose, a player is only waited for so that they keep their seat for the next.
constexpr int seconds_between_matches = 10;

// Only a match's own players can start its wait, and not someone who has come to watch.
bool is_anyone_waiting(const Game& game) {
    const Seating& seating = game.seating();
    return std::ranges::any_of(seating.members(), [&](const Member& member) {
        if (member.away || !game.scoresheet().is_open()) return !member.away;
        return !member.seats.empty() && (!seating.in_a_rated_match() || seating.side_played_for(member.key));
    });
}

}  // namespace

void RestartWait::begin(const order::AwaitReturns& await, const Game& game) {
    if (!info_of(game.stage().mode).has_results()) return;
    for (const Member& member : game.seating().members()) {
        if (!member.seats.empty() && std::ranges::count(await.except, member.id) == 0)
            missing_.insert(member.id);
    }
    const bool has_a_match = game.scoresheet().is_open();
    allows_substitutes_ = await.allows_substitutes || !has_a_match;
    if (!missing_.empty())
        ticks_left_ = (has_a_match ? RoomState::restart_seconds : seconds_between_matches) * ticks_per_second;
}

bool RestartWait::protects_the_absent(const Game& game) const {
    return is_on() && (!allows_substitutes_ || !is_anyone_waiting(game));
}

void RestartWait::tick(const Game& game) {
    if (missing_.empty()) return end();
    if (is_anyone_waiting(game)) --ticks_left_;
}

}  // namespace kickabout
