#pragma once

#include "shared/protocol/messages.hpp"

namespace kickabout {

class Play;

// Takes the player to another room, and asks them whatever the server wants to know first.
class RoomChanger {
public:
    explicit RoomChanger(Play& play) : play_(play) {}

    // These close the menus. A room that `go_to` opens has the destination's bots.
    void go_to(Mode mode);
    void go_to(const std::string& room);
    void request_room(const RoomRequest& request, SeatChoice seat_choice = SeatChoice::play,
                      bool has_agreed = false);
    // Call for a change that was typed, to which no earlier consent applies.
    void forget_consent() { has_agreed_ = false; }

    // The server wants a password or consent. The player is asked on an `update`, once there is a room to ask
    // in.
    void note_question(const Refusal& refusal) { unanswered_ = refusal; }
    void update();

private:
    void answer(const Refusal& refusal);

    Play& play_;
    std::optional<Refusal> unanswered_;
    bool has_agreed_ = false;  // The player will give up their match for the room that was last asked for.
};

}  // namespace kickabout
