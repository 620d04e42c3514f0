#include "server/config/room_tables.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "server/config/setting.hpp"
#include "shared/system/program.hpp"
#include "shared/system/text.hpp"

namespace kickabout {
namespace {

std::optional<Skill> read_bots(const TomlTable& table) {
    TomlTable::Choices choices(skill_names.begin(), skill_names.end());
    choices.emplace_back("off");
    const std::string name = table.choice("bots", choices).value_or("normal");
    if (name == "off") return std::nullopt;
    return static_cast<Skill>(std::ranges::find(skill_names, name) - skill_names.begin());
}

RoomRequest read_room(const TomlTable& table) {
    RoomRequest room;
    const auto read_text = [&](const char* key, std::string& value, int min, int max) {
        Setting{.key = key, .field = Setting::Text{&value, plain_text_of(min, max)}}.read_key(table, {});
    };
    room.room = table.required_string("name");
    read_text("name", room.room, 1, max_id_characters);
    TomlTable::Choices modes;
    for (const Mode mode : all_modes) modes.emplace_back(info_of(mode).name);
    room.mode = mode_named(table.choice("mode", modes).value_or("football"));
    room.team_size = table.integer("team-size", 1, max_team_size).value_or(1);
    read_text("map", room.map, 0, max_id_characters);
    read_text("rules", room.rules, 0, max_id_characters);
    room.bots = read_bots(table);
    room.limits = {table.integer("time-limit", 1, MatchLimits::max_seconds).value_or(0),
                   table.integer("score-limit", 1, MatchLimits::max_score).value_or(0),
                   table.integer("best-of", 1, MatchLimits::max_best_of).value_or(0)};
    room.ready_check = table.boolean("ready-check").value_or(false);
    read_text("password", room.password, 0, max_password_characters);
    reject_server_settings(table, "[[room]]", {"name", "password"});
    table.reject_unknown_keys();
    return room;
}

void check_stage(const StageChoice& choice, const Catalogue& catalogue, const TomlTable& table,
                 const char* key) {
    try {
        catalogue.stage_for(choice);
    } catch (const std::runtime_error& error) {
        table.fail(key, fmt::format("is wrong: {}", error.what()));
    }
}

}  // namespace

void read_rooms(const std::vector<TomlTable>& tables, LobbySettings& lobby) {
    std::vector<RoomRequest>& rooms = lobby.rooms;
    for (const TomlTable& table : tables) {
        const bool quick_match = table.boolean("quick-match").value_or(true);
        const std::optional<bool> rated = table.boolean("rated");
        RoomRequest room = read_room(table);
        if (rated) lobby.rated_rooms[room.room] = *rated;
        if (!quick_match) lobby.not_for_quick_match.push_back(room.room);
        const auto has_its_name = [&](const RoomRequest& other) {
            return lowered(other.room) == lowered(room.room);
        };
        if (std::ranges::any_of(rooms, has_its_name)) table.fail("name", "is taken by an earlier room");
        rooms.push_back(std::move(room));
    }
}

void check_rooms(const Config& config, const Catalogue& catalogue) try {
    for (int i = 0; i < std::ssize(config.lobby.rooms); ++i) {
        const RoomRequest& room = config.lobby.rooms[i];
        const TomlTable& table = config.room_tables[i];
        if (i >= config.lobby.max_rooms)
            table.fail("name",
                       fmt::format("is one room more than max-rooms, which is {}", config.lobby.max_rooms));
        // The map is checked alone first, so that the right line is blamed.
        check_stage({room.mode.value_or(Mode::football), room.team_size, room.map}, catalogue, table, "map");
        check_stage({room.mode.value_or(Mode::football), room.team_size, room.map, room.rules}, catalogue,
                    table, "rules");
    }
} catch (const ContentError& error) {
    throw UsageError(error.what());
}

}  // namespace kickabout
