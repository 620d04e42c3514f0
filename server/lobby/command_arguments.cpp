#include "server/lobby/command_arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shared/content/stage_spelling.hpp"

namespace kickabout {

PlayerSession& player_named_in(const Command& command, SessionTable& sessions, RoomId room) {
    const std::string who = command.text("player");
    const NameKey name(who);
    PlayerSession* found = nullptr;
    for (PlayerSession& session : sessions) {
        if (session.room == 0 || (room != 0 && session.room != room)) continue;
        // IDs come first, or a player could shield someone by taking their ID as a name.
        if (std::to_string(session.id) == who) return session;
        if (std::ranges::any_of(session.name_keys, [&](const NameKey& own) { return own.looks_like(name); }))
            found = &session;
    }
    if (!found)
        throw std::runtime_error(
            fmt::format("nobody {} is called '{}'", room != 0 ? "in the room" : "here", who));
    return *found;
}

StageChoice stage_named_in(const Command& command, StageChoice stage, const Catalogue& catalogue) {
    if (command.has("map")) {
        // The room's own mode is tried first, since two modes may each have a map of that title.
        stage.map = map_spelt(map_spelt(command.text("map"), stage.mode, catalogue), {}, catalogue);
        const MapEntry* map = catalogue.find_map(stage.map);
        if (map && std::exchange(stage.mode, map->mode) != map->mode) stage.rules = info_of(map->mode).name;
    }
    if (command.has("rules")) stage.rules = rules_spelt(command.text("rules"), stage.mode, catalogue);
    stage.team_size = command.number("size", 1, max_team_size, stage.team_size);
    MatchLimits& limits = stage.limits;
    limits = {command.number("time", 0, MatchLimits::max_seconds, limits.seconds),
              command.number("score", 0, MatchLimits::max_score, limits.score),
              command.number("best-of", 0, MatchLimits::max_best_of, limits.best_of)};
    catalogue.stage_for(stage);
    return stage;
}

}  // namespace kickabout
