#pragma once

#include "server/room/game.hpp"
#include "server/room/room_events.hpp"

namespace kickabout {

// Reports each step into a door that leads out of the room. One player takes the whole couch through it.
class Doors {
public:
    void watch(const Game& game, RoomEvents& events);

private:
    std::vector<PersonId> in_a_doorway_, were_in_a_doorway_;
};

}  // namespace kickabout
