#pragma once

#include <vector>

#include "shared/protocol/public_key.hpp"
#include "shared/sim/modes/modes.hpp"

namespace kickabout {

struct MatchResult {
    // One for everyone who played. A seat that changed hands has several.
    struct Entry {
        std::string name;
        std::optional<PublicKey> key;  // nothing for a bot
        int seat = 0;
        int score = 0;            // see Scoring
        int earned = 0;           // their own share of a team's score
        bool walked_out = false;  // which is a loss for them, whatever the score
    };

    Mode mode = Mode::football;
    std::string room, map, rules;
    std::vector<Entry> entries;
    std::optional<Team> forfeited_by;  // and so lost, whatever the score
    std::string map_digest, rules_digest;
};

}  // namespace kickabout
