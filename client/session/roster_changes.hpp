#pragma once

#include "shared/protocol/room_messages.hpp"

namespace kickabout {

// Says who has come into the room, and who has left it.
class RosterChanges {
public:
    // Returns a line for each change since the last call. Another room's first roster is no news.
    std::vector<std::string> follow(const std::string& room, const Roster& roster);

private:
    std::string room_;
    std::vector<RosterPerson> people_;
};

}  // namespace kickabout
