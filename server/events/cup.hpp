#pragma once

#include "shared/content/map_entry.hpp"
#include "shared/league/bracket.hpp"
#include "shared/protocol/public_key.hpp"

namespace kickabout {

// All that is needed to carry a cup on after a restart.
struct Cup {
    std::int64_t id = 0;  // rises with each
    Bracket bracket;
    std::vector<std::vector<PublicKey>> keys;  // of the bracket's entrants' players
    StageChoice stage;
    int wait_seconds = 120;  // for a side to turn up

    std::optional<int> entrant_of(const PublicKey& key) const {
        const auto found =
            std::ranges::find_if(keys, [&](const auto& team) { return std::ranges::count(team, key) > 0; });
        return found == keys.end() ? std::nullopt : std::optional(static_cast<int>(found - keys.begin()));
    }

    bool has_a_tie_to_come_for(const PublicKey& key) const {
        const std::optional<int> entrant = entrant_of(key);
        return entrant && bracket.has_yet_to_play(*entrant);
    }
};

}  // namespace kickabout
