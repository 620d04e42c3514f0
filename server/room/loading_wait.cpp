#include "server/room/loading_wait.hpp"

namespace kickabout {

void LoadingWait::set_loading(PersonId id, bool loading) {
    if (loading) loading_.insert(id);
    if (!loading) loading_.erase(id);
}

const Member* LoadingWait::hold(Game& game) {
    // By then the first number has finished popping in, and a short wait has cost nothing.
    constexpr int first_held_tick = ticks_per_second / 3;
    if (game.world().phase != Phase::countdown || game.scoresheet().is_open()) {
        held_ticks_ = 0;
        return nullptr;
    }
    const std::vector<Member>& members = game.seating().members();
    const auto slow = std::ranges::find_if(members, [this](const Member& member) {
        return !member.seats.empty() && !member.away && loading_.contains(member.id);
    });
    if (slow == members.end() || held_ticks_ == max_ticks || game.world().ticks_in_phase() < first_held_tick)
        return nullptr;
    game.prolong_phase();
    return ++held_ticks_ == 2 * ticks_per_second ? &*slow : nullptr;
}

}  // namespace kickabout
