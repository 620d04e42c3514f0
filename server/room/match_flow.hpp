#pragma once

#include "server/room/game.hpp"
#include "server/room/room_events.hpp"

namespace kickabout {

// When a room's matches start, are forfeited and end, and who plays next. It never sees the wire.
class MatchFlow {
public:
    virtual ~MatchFlow() = default;

    virtual void before_step(Game& game, RoomEvents& events) = 0;
    virtual void after_step(Game& game, RoomEvents& events) = 0;
    // Ends a match that a side has left. It needs no step, so it works in a pause too.
    virtual void settle(Game& game, RoomEvents& events) = 0;
    // Ends a match now. A cup leaves the win to whoever is ahead; nothing else leaves a winner.
    virtual void interrupt(Game& game, Interruption why, RoomEvents& events) = 0;
    // Everyone has gone, and there will be no more steps.
    virtual void abandon(Game& game, RoomEvents& events) = 0;
    // Whether there is a match that it would be a pity to cut short.
    virtual bool mid_match(const Game& game) const = 0;
};

}  // namespace kickabout
