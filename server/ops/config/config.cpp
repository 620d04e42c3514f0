#include "server/ops/config/config.hpp"

#include <fmt/core.h>

#include "server/ops/config/room_tables.hpp"
#include "server/ops/config/setting.hpp"
#include "shared/system/program.hpp"

namespace kickabout {
namespace {

constexpr int config_version = 1;

void read_config_file(const std::filesystem::path& file, Config& config) {
    ContentFiles files = ContentFiles::unrestricted();
    const TomlTable table = TomlTable::load(file, files);
    table.reject_version_after(config_version);
    for (const Setting& setting : settings_of(config)) setting.read_key(table, file.parent_path());
    config.room_tables = table.tables("room");
    table.reject_unknown_keys();
    config.lobby.rooms = read_rooms(config.room_tables);
}

}  // namespace

Config load_config(const ConfigSource& source) {
    Config config;
    try {
        if (!source.file.empty()) read_config_file(source.file, config);
    } catch (const ContentError& error) {
        throw UsageError(error.what());
    }
    for (const Setting& setting : settings_of(config)) {
        if (source.flags.contains(setting.key)) setting.read_flag(source.flags.at(setting.key));
    }
    return config;
}

std::vector<std::string> keys_needing_restart(Config at_start, Config wanted) {
    const std::vector<Setting> before = settings_of(at_start), after = settings_of(wanted);
    std::vector<std::string> keys;
    for (std::size_t i = 0; i < before.size(); ++i) {
        if (before[i].change == Change::on_restart && before[i].text() != after[i].text())
            keys.push_back(before[i].key);
    }
    // The socket's slots are counted out at the start.
    if (wanted.lobby.max_players > at_start.lobby.max_players) keys.emplace_back("max-players");
    return keys;
}

}  // namespace kickabout
