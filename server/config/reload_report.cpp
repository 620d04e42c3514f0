#include "server/config/reload_report.hpp"

#include <fmt/format.h>

#include "shared/protocol/codec.hpp"

namespace kickabout {
namespace {

template <class Value>
void compare_by_name(const std::map<std::string, Value>& before, const std::map<std::string, Value>& after,
                     std::vector<std::string>& changes) {
    for (const auto& [name, value] : after) {
        if (!before.contains(name)) changes.push_back(name + " (new)");
        if (before.contains(name) && before.at(name) != value) changes.push_back(name);
    }
    for (const auto& entry : before) {
        if (!after.contains(entry.first)) changes.push_back(entry.first + " (gone)");
    }
}

auto rooms_by_name(const ServerSetup& setup) {
    const LobbySettings& lobby = setup.config.lobby;
    std::map<std::string, std::tuple<RoomRequest, bool, std::optional<bool>>> rooms;
    for (const RoomRequest& room : lobby.rooms)
        rooms[fmt::format("room '{}'", room.room)] = {
            room, std::ranges::count(lobby.not_for_quick_match, room.room) > 0,
            lobby.rated_rooms.contains(room.room) ? std::optional(lobby.rated_rooms.at(room.room))
                                                  : std::nullopt};
    return rooms;
}

std::optional<Rules> rules_called(const Catalogue& catalogue, Mode mode, const std::string& name) try {
    return catalogue.stage_for({.mode = mode, .rules = name}).rules;
} catch (const std::runtime_error&) {
    return std::nullopt;
}

auto rules_by_name(const ServerSetup& setup) {
    const Catalogue& catalogue = *setup.content.catalogue;
    std::map<std::string, std::pair<std::optional<Rules>, bool>> rules;
    for (const Mode mode : all_modes) {
        for (const std::string& name : catalogue.rules_names(mode))
            rules[fmt::format("rules '{}'", name)] = {rules_called(catalogue, mode, name),
                                                      catalogue.find_rules(name)->rated};
    }
    return rules;
}

std::map<std::string, Blob> files_by_name(const ServerSetup& setup) {
    std::map<std::string, Blob> files;
    Manifest manifest;
    if (!decode(setup.content.art.manifest(), manifest)) return files;
    for (const Manifest::File& file : manifest.files)
        files[file.path.substr(file.path.find('/', 1) + 1)] = file.blob;
    return files;
}

}  // namespace

std::vector<std::string> changes_between(const ServerSetup& before, const ServerSetup& after) {
    std::vector<std::string> changes = changed_keys(before.config, after.config, Change::on_reload);
    compare_by_name(rooms_by_name(before), rooms_by_name(after), changes);
    compare_by_name(rules_by_name(before), rules_by_name(after), changes);
    compare_by_name(files_by_name(before), files_by_name(after), changes);
    return changes;
}

}  // namespace kickabout
