#pragma once

#include "client/app/game_flags.hpp"
#include "client/hosting/local_server.hpp"
#include "client/session/session.hpp"

namespace kickabout {

// What is played when nobody says.
constexpr Mode main_mode = Mode::football;

// Where to play. With neither a server nor hosting, it is alone on this machine.
struct Destination {
    std::optional<HostAndPort> server;
    std::optional<Hosting> hosting;
    RoomRequest request;  // its bots are also those of the rooms that are gone on to
    SeatChoice seat_choice = SeatChoice::play;
    std::string password;
    bool trust_new_key = false;
    bool from_flags = false;  // so no menu comes first
    bool from_link = false;   // so it leaves no mark on the settings, and a failure is shown in the game
    bool is_attended = true;  // so there is someone to ask
};

// Why the player is back at the title, and where they were trying to go.
struct FailedConnection {
    Failure failure;
    Destination destination;
};

// Nothing if the flags ask for no game, and so for the title.
std::optional<Destination> destination_of(const GameFlags& flags);
// These two keep the flags' bots, and nothing else of their request.
Destination solo_destination(const GameFlags& flags);
Destination server_destination(const ServerLink& link, const GameFlags& flags);
// For a player who has read the failure and asks to try again.
Destination retry_of(const FailedConnection& failed);

// What a form for a new room starts from.
RoomRequest usual_new_room(std::optional<Skill> bots);

}  // namespace kickabout
