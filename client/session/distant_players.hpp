#pragma once

#include <array>
#include <span>
#include <vector>

#include "shared/sim/world.hpp"
#include "shared/system/clock.hpp"

namespace kickabout {

// Draws other players a few ticks in the past, where less of them is guessed, for as long as they are too far
// from the ball and from our own players for that to matter.
class DistantPlayers {
public:
    static constexpr int max_lag_ticks = 12;

    // Call with each world that is confirmed or predicted. A later word on a tick replaces the earlier.
    void note(const World& world);
    // `guessed_ticks` is how far `world` is past what is known of the others.
    void follow(const World& world, std::span<const int> own_seats, double guessed_ticks, Duration elapsed);
    // The world as it is to be drawn.
    void set_back(World& world) const;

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
