#pragma once

#include "client/modes/football/team_sheet.hpp"

namespace kickabout {

// What the room will do once a result has been shown.
struct Sequel {
    std::string text;         // empty if there is nothing to say
    bool is_rematch = false;  // the same players go again, and sooner if all are ready
    bool can_be_hurried = false;
};

Sequel sequel_of(const Frame& frame, const TeamSheet& sheet);

}  // namespace kickabout
