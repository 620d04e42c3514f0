#pragma once

#include <map>

#include "shared/protocol/room_messages.hpp"

namespace kickabout {

// Follows the player from room to room, to know what to ask for on a new link. A server that was restarted
// remembers nothing.
class RoomTracker {
public:
    RoomTracker(const RoomRequest& request, SeatChoice seat_choice)
        : asked_(request), request_(request), asked_seat_(seat_choice), seat_choice_(seat_choice) {}

    void note_request(const RoomRequest& request, SeatChoice seat_choice);
    void note_refusal() { awaits_answer_ = false; }
    void note_room(const EnterRoom& room);
    void note_seat_choice(SeatChoice seat_choice) { seat_choice_ = seat_choice; }
    // Gives up the room for the clubhouse. Returns false if there is none to give up.
    bool fall_back();

    // Gives what the player last asked for, granted or not.
    const RoomRequest& asked() const { return asked_; }
    SeatChoice asked_seat() const { return asked_seat_; }
    // Gives the name of the room that the player was last in, or an empty string.
    const std::string& room() const { return room_; }
    // Gives the request that leads back to that room, or the first request until a room has been entered.
    const RoomRequest& request() const { return request_; }
    SeatChoice seat_choice() const { return seat_choice_; }
    // Gives nothing unless the whole couch is on one side.
    std::optional<Team> side() const { return side_; }

private:
    RoomRequest asked_, request_;
    SeatChoice asked_seat_, seat_choice_;
    std::optional<Team> side_;
    std::string room_;
    // Invites are kept by room name, so that a guest who was never told the password can go back in.
    std::map<std::string, std::string> invites_;
    bool awaits_answer_ = true;
};

}  // namespace kickabout
