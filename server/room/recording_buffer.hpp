#pragma once

#include "server/room/game.hpp"
#include "server/room/room_events.hpp"

namespace kickabout {

// While recording is on, gathers each match into RecordedFrames, from its countdown to a few seconds into its
// result.
class RecordingBuffer {
public:
    // Call this after each step.
    void follow(const Game& game, const Events& step_events, const std::shared_ptr<const Roster>& roster,
                RoomEvents& events);
    void finish(RoomEvents& events);

private:
    RecordedFrames recording_;  // Its setup is null between matches.
    Phase phase_ = Phase::warmup;
};

}  // namespace kickabout
