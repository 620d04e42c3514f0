#pragma once

#include <map>
#include <set>

#include "server/room/control_orders.hpp"
#include "server/room/game.hpp"

namespace kickabout {

// Why a room stands still, and for how much longer: someone has called a pause, or the server has lost the
// players of a rated match.
class Pause {
public:
    void call(control::PauseBy caller);
    // Play goes on after a countdown.
    void call_end();
    void cancel();

    // Call after Game::set_away. `after_a_stall` means that it was the server that was away.
    void note_away(PersonId id, bool after_a_stall, const Game& game);
    void note_back(PersonId id);
    // Says whether the match is waiting for them, after an outage.
    bool waits_for(PersonId id) const { return lost_.contains(id); }
    bool has_waited_too_long() const;

    // Call on every tick, paused or not.
    void tick(const Game& game, bool ends_long_pauses);
    void show_in(RoomState& state) const;
    std::array<bool, 3> spent() const;

private:
    static constexpr int allowance = RoomState::pause_seconds * ticks_per_second;

    std::optional<control::PauseBy> caller_;
    std::array<int, 4> ticks_used_{};  // The index is a PauseBy.
    int ticks_to_resume_ = 0;

    std::set<PersonId> lost_;
    std::map<PersonId, std::int64_t> went_at_;  // It holds those who are away.
    std::int64_t ticks_ = 0;
    int ticks_of_outage_ = 0;  // It counts this match only.
};

}  // namespace kickabout
