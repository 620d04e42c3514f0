#pragma once

#include <list>

#include "server/room/room.hpp"

namespace kickabout {

// The server's rooms, and matchmaking among them.
class RoomList {
public:
    RoomList(const Catalogue& catalogue, Transport& transport, Tick first_tick, std::uint32_t seed)
        : catalogue_(catalogue), transport_(transport), first_tick_(first_tick), random_{seed} {}

    // A room that suits the request and has `seats` free, opened if need be.
    // Throws a std::runtime_error fit to show to the player.
    Room& find_or_open(const RoomRequest& request, int seats);

    // Also closes the rooms that are empty.
    void tick(Time now, std::vector<Departure>& departures);
    void refresh();

    const std::list<Room>& rooms() const { return rooms_; }

private:
    Room* find_named(const std::string& name);
    Room& open(const RoomRequest& request, Mode mode, int seats);

    const Catalogue& catalogue_;
    Transport& transport_;
    Tick first_tick_;
    Random random_;
    std::list<Room> rooms_;
};

}  // namespace kickabout
