#pragma once

#include <vector>

#include "shared/net/keys.hpp"
#include "shared/sim/modes/modes.hpp"

namespace kickabout {

struct MatchResult {
    struct Entry {
        std::string name;
        std::optional<PublicKey> key;  // nothing for a bot
        int seat = 0;
        int score = 0;  // football: the team's goals; castle: ticks to finish, or 0
    };

    Mode mode = Mode::football;
    std::string room, map, rules;
    std::vector<Entry> entries;
};

}  // namespace kickabout
