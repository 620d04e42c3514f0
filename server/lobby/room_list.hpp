#pragma once

#include <list>

#include "server/lobby/admission.hpp"
#include "server/lobby/status.hpp"

namespace kickabout {

// The server's rooms, and matchmaking among them.
class RoomList {
public:
    RoomList(const LobbySettings& settings, const Catalogue& catalogue, Admission& admission,
             Transport& transport)
        : settings_(settings),
          catalogue_(catalogue),
          admission_(admission),
          transport_(transport),
          random_{settings.seed} {}

    // A room that suits, and that the person may enter, opened if need be.
    // Throws a std::runtime_error fit to show to the player.
    Room& find_or_open(const Join& join, const Person& person, Time now);
    bool suits(const Room& room, const RoomRequest& request) const;

    // Also closes the rooms that are empty.
    void tick(Time now, RoomNews& news);
    void refresh();

    const std::list<Room>& rooms() const { return rooms_; }
    // With the host's own rooms, open or not.
    std::vector<RoomStatus> status() const;
    RoomListing listing() const;

private:
    Mode mode_for(const RoomRequest& request) const;
    StageChoice stage_for(const RoomRequest& request, int players) const;
    Room* find_match(const Join& join, const Person& person, Time now);
    const Room* find_named(const std::string& name) const;
    const RoomRequest* find_standing(const std::string& name) const;
    Room& open(const RoomRequest& request, int players);

    const LobbySettings& settings_;
    const Catalogue& catalogue_;
    Admission& admission_;
    Transport& transport_;
    Random random_;
    std::list<Room> rooms_;
};

}  // namespace kickabout
