#pragma once

#include <map>
#include <set>

#include "server/room/control_orders.hpp"
#include "server/room/restart_wait.hpp"

namespace kickabout {

// Why a room stands still, and for how much longer: someone has called a pause, the server has lost the
// players of a rated match, or it has been restarted.
class Pause {
public:
    void call(control::PauseBy caller);
    // Play goes on after a countdown.
    void call_end();
    void cancel();

    // Call after Game::set_away. `after_a_stall` means that it was the server that was away.
    void note_away(PersonId id, bool after_a_stall, const Game& game);
    void note_back(PersonId id);
    void note_exit(PersonId id) { restart_.forget(id); }
    // Says whether an outage would be to blame if they went now.
    bool excuses(const Member& member, const Game& game) const;
    bool has_waited_too_long() const;

    void save(RoomSheet& sheet) const;
    void restore(const RoomSheet& sheet);
    void wait_after_restart(const order::AwaitReturns& await, const Game& game) {
        restart_.begin(await, game);
    }
    const std::set<PersonId>& missing_since_restart() const { return restart_.missing(); }

    // Call on every tick, paused or not.
    void tick(const Game& game, bool ends_long_pauses);
    void show_in(RoomState& state) const;
    std::array<bool, 3> spent() const;

private:
    static constexpr int allowance = RoomState::pause_seconds * ticks_per_second;

    std::optional<control::PauseBy> caller_;
    std::array<int, 4> ticks_used_{};  // The index is a PauseBy.
    int ticks_to_resume_ = 0;

    RestartWait restart_;
    std::set<PersonId> lost_;
    std::map<PersonId, std::int64_t> went_at_;  // It holds those who are away.
    std::int64_t ticks_ = 0;
    int ticks_of_outage_ = 0;  // It counts this match only.
};

}  // namespace kickabout
