#pragma once

#include <map>

#include "shared/content/map_entry.hpp"
#include "shared/league/bracket.hpp"
#include "shared/protocol/basics.hpp"

namespace kickabout {

// All that is needed to carry a cup on after a restart.
struct Cup {
    std::int64_t id = 0;  // Each cup's id is higher than the last one's.
    Bracket bracket;
    std::vector<std::vector<PublicKey>> keys;  // These are the keys of each entrant's players.
    StageChoice stage;
    int wait_seconds = 120;            // A side has this long to turn up.
    std::map<PublicKey, int> leavers;  // This maps each player who left after the draw to their entrant.

    std::optional<int> entrant_of(const PublicKey& key) const {
        const auto found =
            std::ranges::find_if(keys, [&](const auto& team) { return std::ranges::count(team, key) > 0; });
        return found == keys.end() ? std::nullopt : std::optional(static_cast<int>(found - keys.begin()));
    }

    std::optional<int> drawn_for(const PublicKey& key) const {
        return leavers.contains(key) ? leavers.at(key) : entrant_of(key);
    }

    // After the draw an entrant stays in the bracket with nobody in it, and forfeits each tie as it comes.
    Cup without(const PublicKey& key) const {
        Cup cup = *this;
        const std::optional<int> entrant = entrant_of(key);
        if (!entrant) return cup;
        std::vector<PublicKey>& team = cup.keys[*entrant];
        std::vector<std::string>& names = cup.bracket.entrants[*entrant].players;
        names.erase(names.begin() + (std::ranges::find(team, key) - team.begin()));
        std::erase(team, key);
        if (bracket.phase != CupPhase::sign_up) {
            cup.leavers[key] = *entrant;
        } else if (team.empty()) {
            cup.keys.erase(cup.keys.begin() + *entrant);
            cup.bracket.entrants.erase(cup.bracket.entrants.begin() + *entrant);
        }
        return cup;
    }

    // Says whether that player would gain if another entrant went out.
    bool gains_without(const PublicKey& key, int entrant) const {
        const std::optional<int> own = entrant_of(key);
        return own && own != entrant && bracket.phase == CupPhase::play &&
               (bracket.format == CupFormat::round_robin || bracket.has_yet_to_play(*own));
    }

    bool has_a_tie_to_come_for(const PublicKey& key) const {
        const std::optional<int> entrant = entrant_of(key);
        return entrant && bracket.has_yet_to_play(*entrant);
    }
};

}  // namespace kickabout
