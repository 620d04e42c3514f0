#pragma once

#include "server/room/game.hpp"
#include "server/room/steward_commands.hpp"

namespace kickabout {

// Runs a room as it is told: holds the kick-off, pauses, and arranges the teams. Until then it does nothing.
class Steward {
public:
    explicit Steward(const RoomSettings& settings) : state_(settings.state_at_first) {}

    const RoomState& state() const { return state_; }
    void carry_out(const StewardCommand& command, Game& game);

    // Call before they are added. Returns the choice that they may have.
    SeatChoice admit(PersonId id, SeatChoice wanted, const Game& game);
    // Call once they have gone.
    // Before someone gives up their seat, and after they have left the room.
    void note_leaving(PersonId id, Game& game) const;
    void note_exit(PersonId id, const Game& game);
    bool may_choose_seat(PersonId id) const { return !state_.locked || id == state_.owner; }

    // Call one of these on each tick.
    void wait_out_pause();
    void before_step(Game& game);

private:
    void handle(const steward::Start& start, Game& game);
    void handle(const steward::Restart& restart, Game& game);
    void handle(const steward::Shuffle& shuffle, Game& game);
    void handle(const steward::Swap& swap, Game& game);
    void handle(const steward::SetPaused& change, Game& game);
    void handle(const steward::SetLocked& change, Game& game);
    void handle(const steward::SetReadyCheck& change, Game& game);
    void handle(const steward::SetReady& change, Game& game);
    static void handle(const steward::Move& move, Game& game);
    void handle(const steward::HandOver& change, Game& game);
    void handle(const steward::NameTeam& change, Game& game);
    void handle(const steward::ChangeStage& change, Game& game);

    bool everyone_is_ready(const Game& game) const;
    void end_pause();

    RoomState state_;
    int ticks_to_resume_ = 0;
    bool was_at_rest_ = true, released_ = false;
};

}  // namespace kickabout
