#pragma once

#include <span>

#include "client/frame/smoother.hpp"
#include "shared/protocol/room_messages.hpp"

namespace kickabout {

// All that one frame shows.
struct Frame {
    const Stage& stage;
    const World& world;
    const Smoother& positions;
    const Roster& roster;
    std::span<const int> own_seats;
    std::span<const Event> events;  // These happened since the last frame.
    double fraction = 1;            // This goes from 0 at the tick before to 1 at the world's tick.
    double elapsed = 0;             // seconds since the last frame
    // This is the server's newest world, or null with no server, as in a replay or on the title screen.
    const World* confirmed = nullptr;

    bool is_own(int seat) const { return std::ranges::count(own_seats, seat) > 0; }
    double seconds_in_phase() const { return (world.ticks_in_phase() + fraction) / ticks_per_second; }
    double ms_in_state(const Player& player) const {
        return (ticks_since(player.state_since, world.tick) + fraction) * 1000 / ticks_per_second;
    }
};

}  // namespace kickabout
