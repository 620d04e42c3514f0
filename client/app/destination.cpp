#include "client/app/destination.hpp"

#include "shared/net/room_link.hpp"

namespace kickabout {

std::optional<Destination> destination_of(const GameFlags& flags) {
    const bool names_a_game = flags.server || !flags.request.is_vague();
    if (!names_a_game && !flags.autoplay) return std::nullopt;
    Destination destination{.server = flags.server,
                            .request = flags.request,
                            .seat_choice = flags.seat_choice,
                            .password = flags.password,
                            .trust_new_key = flags.trust_new_key,
                            .from_flags = true,
                            .from_link = flags.opened_by_link && !flags.unattended(),
                            .is_attended = !flags.unattended() && !flags.autoplay};
    if (!names_a_game) destination.request.mode = main_mode;
    return destination;
}

Destination solo_destination(const GameFlags& flags) {
    return {.request = {.mode = main_mode, .bots = flags.request.bots}};
}

Destination server_destination(const ServerLink& link, const GameFlags& flags) {
    Destination destination{.server = link.server,
                            .request = {.room = link.room, .bots = flags.request.bots}};
    take_invite(link.invite, destination.request, destination.password);
    return destination;
}

Destination retry_of(const FailedConnection& failed) {
    Destination again = failed.destination;
    again.from_flags = false;
    if (failed.failure.cause != Failure::Cause::password)
        again.trust_new_key = failed.failure.cause == Failure::Cause::changed_key;
    return again;
}

RoomRequest usual_new_room(std::optional<Skill> bots) {
    return {.mode = main_mode, .team_size = 2, .bots = bots};
}

}  // namespace kickabout
