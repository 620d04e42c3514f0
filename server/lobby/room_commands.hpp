#pragma once

#include "server/commands/command.hpp"
#include "server/lobby/requests.hpp"

namespace kickabout {

// Checks a command against the room's summary, passes it to the room's steward, and tells those who are
// there.
class RoomCommands {
public:
    RoomCommands(const ServerContent& content, const Club& club, Sessions& sessions, RoomTable& rooms,
                 Requests& requests)
        : content_(content), club_(club), sessions_(sessions), rooms_(rooms), requests_(requests) {}

    // Returns what was done, such as "paused the match". Throws a UsageError or a std::runtime_error.
    std::string carry_out(const Command& command, const RoomSummary& room, Time now);

private:
    // With no order, it has been done already.
    struct Deed {
        std::optional<StewardCommand> order;
        std::string words;
    };

    Deed deed_for(const Command& command, const RoomSummary& room, Time now);
    Deed move(const Command& command, const RoomSummary& room);
    Deed remove(const Command& command, const RoomSummary& room, Time now);
    Deed change_stage(const Command& command, const RoomSummary& room) const;

    const ServerContent& content_;
    const Club& club_;
    Sessions& sessions_;
    RoomTable& rooms_;
    Requests& requests_;
};

}  // namespace kickabout
