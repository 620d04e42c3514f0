#pragma once

#include "shared/net/link_faults.hpp"
#include "shared/protocol/room_messages.hpp"

namespace kickabout {

struct TrafficFigures {
    // For one client: its encrypted messages, and the 10 bytes that ENet puts before each.
    double down_bytes_per_second = 0, up_bytes_per_second = 0;
    double frame_ms = 0;  // in its session's update, which is mostly replaying
};

// A minute of play by so many clients in one room, on the simulated clock.
TrafficFigures simulate_traffic(const RoomRequest& room, int clients, int players_each,
                                const LinkFaults& link);

}  // namespace kickabout
