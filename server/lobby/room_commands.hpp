#pragma once

#include "server/commands/command.hpp"
#include "server/lobby/requests.hpp"

namespace kickabout {

// Checks a command against the room's summary, passes it to the room's steward, and tells those who are
// there. During a rated match, only a referee can spoil it unasked: anyone else needs its players to agree.
class RoomCommands {
public:
    RoomCommands(const ServerContent& content, const Club& club, Sessions& sessions, RoomTable& rooms,
                 Requests& requests, const Publish& publish)
        : content_(content),
          club_(club),
          sessions_(sessions),
          rooms_(rooms),
          requests_(requests),
          publish_(publish) {}

    // Returns what was done, such as "paused the match". Throws a UsageError or a std::runtime_error.
    std::string carry_out(const Command& command, const RoomSummary& room, Time now);

private:
    struct Deed {
        std::optional<StewardCommand> order;
        std::string words;
        std::string wish;       // the same as a request, if it would spoil a rated match
        PersonId sent_out = 0;  // to the clubhouse
    };

    // The admin or a moderator, with no part in the match or, for a tie, in the rest of the cup.
    bool is_referee(const Issuer& issuer, const RoomSummary& room) const;
    std::string propose(const Command& command, const Deed& deed, const RoomSummary& room, Time now);
    std::string agree(const Issuer& issuer, const RoomSummary& room, Time now);
    void perform(const Command& command, const Deed& deed, const RoomSummary& room, Time now);

    Deed deed_for(const Command& command, const RoomSummary& room);
    Deed pause(const Issuer& issuer, const RoomSummary& room) const;
    Deed move(const Command& command, const RoomSummary& room);
    Deed remove(const Command& command, const RoomSummary& room);
    Deed change_stage(const Command& command, const RoomSummary& room) const;

    const ServerContent& content_;
    const Club& club_;
    Sessions& sessions_;
    RoomTable& rooms_;
    Requests& requests_;
    const Publish& publish_;
    std::map<RoomId, Command> proposed_;  // each counts for as long as its room shows it
};

}  // namespace kickabout
