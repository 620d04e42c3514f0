#pragma once

#include "server/room/settings.hpp"

namespace kickabout {

// A new stage or new bots from a reload. A room takes them up once no match is under way.
struct StageChange {
    StageChoice stage;
    std::optional<Skill> bots;

    // A series that is under way stays on the map that it has reached.
    StageChoice next_after(const RoomSettings& before, const std::string& map) const {
        StageChoice next = stage;
        if (next.mode == before.stage.mode && next.map == before.stage.map && !info_of(next.mode).has_teams)
            next.map = map;
        return next;
    }

    bool alters(const RoomSettings& before, const std::string& map, const Stage& played,
                const Catalogue& catalogue) const try {
        const StageChoice next = next_after(before, map);
        return bots != before.bots || stage.map != before.stage.map || stage.rules != before.stage.rules ||
               catalogue.map_for(next) != map || catalogue.stage_for(next) != played;
    } catch (const std::runtime_error&) {
        return true;  // The fault is reported when the room tries to take it up.
    }
};

}  // namespace kickabout
