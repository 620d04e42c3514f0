#pragma once

#include <set>

#include "server/room/game.hpp"

namespace kickabout {

// Holds a match's first countdown while a player in it is still fetching the art.
class LoadingWait {
public:
    static constexpr int max_ticks = 20 * ticks_per_second;  // The limit is for each match.

    void set_loading(PersonId id, bool loading);
    // Call before each step. Returns whom it is waiting for, once, when the wait has grown long.
    const Member* hold(Game& game);

private:
    std::set<PersonId> loading_;
    int held_ticks_ = 0;
};

}  // namespace kickabout
