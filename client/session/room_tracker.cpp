#include "client/session/room_tracker.hpp"

#include "shared/system/name_key.hpp"

namespace kickabout {

void RoomTracker::note_request(const RoomRequest& request, SeatChoice seat_choice) {
    asked_ = request;
    if (const auto known = invites_.find(lowered(request.room));
        known != invites_.end() && request.invite.empty())
        asked_.invite = known->second;
    asked_seat_ = seat_choice;
    awaits_answer_ = true;
}

void RoomTracker::note_room(const EnterRoom& room) {
    // A room is also announced for each new round or change of seats, and that may cross a request.
    const bool moved = lowered(room.room) != lowered(room_);
    const bool answers =
        awaits_answer_ && (asked_.room.empty() ? moved : NameKey(asked_.room).looks_like(NameKey(room.room)));
    std::string password = request_.password;
    if (moved) password = answers ? asked_.password : "";
    awaits_answer_ = awaits_answer_ && !answers;

    room_ = room.room;
    request_ = room.reopen;
    request_.password = password;
    // Without the password, this game could only open the room again for all comers.
    if (password.empty()) request_.invite = room.invite;
    request_.must_be_open |= !request_.invite.empty();
    if (!room.invite.empty()) invites_[lowered(room.room)] = room.invite;
    const auto on_the_left = std::ranges::count(room.seats, Team::left, team_of);
    const bool has_a_side = info_of(room.stage.mode).has_teams && !room.seats.empty() &&
                            (on_the_left == 0 || on_the_left == std::ssize(room.seats));
    side_ = has_a_side ? std::optional(team_of(room.seats.front())) : std::nullopt;
    // The server also takes a request's bots for the rooms behind doors, and only a room of teams has its
    // own.
    if (!info_of(room.stage.mode).has_teams) request_.bots = asked_.bots;
}

bool RoomTracker::fall_back() {
    if (room_.empty()) return false;
    room_.clear();
    side_.reset();
    request_ = {.bots = asked_.bots};
    seat_choice_ = SeatChoice::play;
    awaits_answer_ = false;
    return true;
}

}  // namespace kickabout
