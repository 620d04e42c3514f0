#pragma once

#include "server/lobby/cup_commands.hpp"
#include "server/lobby/room_commands.hpp"

namespace kickabout {

// Takes a command, from a player or from outside, checks the right to it, and has the right part carry it
// out.
class CommandDesk {
public:
    struct Context {
        const Club& club;
        Sessions& sessions;
        const RoomTable& rooms;
        const Matchmaker& matchmaker;
        RoomCommands& room_commands;
        CupCommands& cup_commands;
        const Publish& publish;
    };

    explicit CommandDesk(const Context& context) : context_(context) {}

    // Throws Refused.
    void hear(PlayerSession& session, const std::string& line, Time now);
    // Of a room or the cup. Returns a line for whoever asked, or throws a UsageError or a std::runtime_error.
    std::string carry_out(const Command& command, Time now);

    // Takes a player's command that needs the database, to answer it later. Returns false if it is too busy.
    std::function<bool(const Command&)> pass_on;

private:
    const RoomSummary& room_of(const Command& command) const;
    void help(const PlayerSession& session, const std::string& topic);

    Context context_;
};

}  // namespace kickabout
