#pragma once

#include <array>
#include <span>
#include <vector>

#include "shared/sim/world.hpp"
#include "shared/system/clock.hpp"

namespace kickabout {

// Draws each player at a tick of their own. Ours run a little ahead of the world, to answer their keys
// sooner. Others stay in the past, where less of them is guessed, for as long as they are too far from the
// ball and from ours for that to matter.
class TimeShifts {
public:
    static constexpr int max_lag_ticks = 12;

    // Call with each world that is confirmed or predicted. A later word on a tick replaces the earlier.
    void note(const World& world);
    // `guessed_ticks` is how far `world` is past what is known of the others, and `head_start` how far past
    // it ours are to be.
    void follow(const World& world, std::span<const int> own_seats, double guessed_ticks, double head_start,
                Duration elapsed);
    // Makes it the world as it is to be drawn.
    void apply(World& world) const;

private:
    struct Past {
        Tick tick = 0;
        std::vector<Player> players;
    };
    const Player* player_at(Tick tick, int seat) const;

    std::array<Past, 32> past_;  // by tick
    std::array<double, max_room_seats> lag_ticks_{};
};

}  // namespace kickabout
