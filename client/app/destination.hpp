#pragma once

#include "client/app/game_flags.hpp"
#include "client/hosting/local_server.hpp"
#include "client/session/session.hpp"

namespace kickabout {

// This mode is played when nobody names one.
constexpr Mode main_mode = Mode::football;

// Where to play. With neither a server nor hosting, the game is played alone on this machine.
struct Destination {
    std::optional<HostAndPort> server;
    std::optional<Hosting> hosting;
    RoomRequest request;  // Its bots also apply to the rooms that the player goes on to.
    SeatChoice seat_choice = SeatChoice::play;
    std::string password;
    bool trust_new_key = false;
    bool from_flags = false;  // No menu comes first if this is set.
    bool from_link = false;   // A link leaves no mark on the settings, and its failure is shown in the game.
    bool is_attended = true;  // Someone is there to answer questions.
};

// Why the player is back at the title, and where they were trying to go.
struct FailedConnection {
    Failure failure;
    Destination destination;
};

// Returns nothing if the flags ask for no game, in which case the title is shown.
std::optional<Destination> destination_of(const GameFlags& flags);
// These two keep the flags' bots, and nothing else of their request.
Destination solo_destination(const GameFlags& flags);
Destination server_destination(const ServerLink& link, const GameFlags& flags);
// Returns where to go when the player has read the failure and asks to try again.
Destination retry_of(const FailedConnection& failed);

// Returns what a form for a new room starts from.
RoomRequest usual_new_room(std::optional<Skill> bots);

}  // namespace kickabout
