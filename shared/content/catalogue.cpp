#include "shared/content/catalogue.hpp"

#include <fmt/core.h>

#include "shared/content/level_from_map.hpp"
#include "shared/content/rules_file.hpp"
#include "shared/system/platform.hpp"

namespace kickabout {
namespace fs = std::filesystem;
namespace {

template <class Entry>
const Entry& entry_for(const std::map<std::string, Entry>& entries, const std::string& name, Mode mode,
                       std::string_view what) {
    const auto found = entries.find(name);
    if (found != entries.end() && found->second.mode == mode) return found->second;
    std::string names;
    for (const auto& [other, entry] : entries) {
        if (entry.mode == mode) names += (names.empty() ? "" : ", ") + other;
    }
    throw std::runtime_error(fmt::format("there are no {} {} called '{}'; choose from: {}",
                                         info_of(mode).name, what, name, names));
}

// Each mode's own rules come first, because the others build on them.
std::vector<fs::path> files_in_reading_order(const fs::path& folder) {
    std::vector<fs::path> files;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) files.push_back(entry.path());
    std::ranges::sort(
        files, {}, [](const fs::path& file) { return std::pair(!mode_named(file.stem().string()), file); });
    return files;
}

}  // namespace

Catalogue::Catalogue(std::vector<fs::path> folders) : folders_(std::move(folders)) {
    for (const fs::path& folder : folders_) {
        for (const fs::path& file : files_in_reading_order(folder)) {
            try {
                add_file(file);
            } catch (const ContentError& error) {
                problems_.emplace_back(error.what());
            }
        }
    }
}

fs::path Catalogue::shipped_folder() {
    return data_folder() / "assets";
}

void Catalogue::add_file(const fs::path& file) {
    if (file.extension() == ".tmx" || file.extension() == ".tmj") return add_map(file);
    if (file.filename() == "character.toml") return add_character(file);
    if (file.extension() == ".toml") add_rules(file);
}

void Catalogue::add_map(const fs::path& file) {
    ContentFiles files(folders_);
    const TiledMap map = load_tiled_map(file, files);
    const auto property = map.properties.find("mode");
    const auto mode = property == map.properties.end() ? std::nullopt : mode_named(property->second);
    if (!mode) throw ContentError(file, "the map needs a property 'mode', one of: " + mode_names());
    maps_[file.stem().string()] = {file, *mode, level_from_map(map, file)};
}

void Catalogue::add_rules(const fs::path& file) {
    ContentFiles files(folders_);
    const TomlTable table = TomlTable::load(file, files);
    const Mode mode = read_mode(table);
    const auto base = rules_.find(std::string(info_of(mode).name));
    const Rules rules = read_rules(table, mode, base == rules_.end() ? nullptr : &base->second.rules);
    rules_[file.stem().string()] = {mode, rules};
}

void Catalogue::add_character(const fs::path& file) {
    ContentFiles files(folders_);
    Character character = load_character(file, files);
    std::erase_if(characters_,
                  [&](const Character& old) { return old.kind == character.kind && old.id == character.id; });
    characters_.push_back(std::move(character));
}

std::string Catalogue::map_for(const StageChoice& choice) const {
    std::string name = choice.map.empty() ? std::string(info_of(choice.mode).default_map) : choice.map;
    for (int size = choice.team_size; size > 1; --size) {
        if (std::string larger = fmt::format("{0}-{1}v{1}", name, size); maps_.contains(larger))
            return larger;
    }
    return name;
}

Stage Catalogue::stage_for(const StageChoice& choice) const {
    const ModeInfo& info = info_of(choice.mode);
    const std::string map = map_for(choice);
    const std::string rules = choice.rules.empty() ? std::string(info.name) : choice.rules;
    Stage stage{.mode = choice.mode,
                .seats = info.has_teams ? 2 * choice.team_size : info.max_seats,
                .rules = entry_for(rules_, rules, choice.mode, "rules").rules,
                .level = entry_for(maps_, map, choice.mode, "maps").level};
    const std::string problem = with_mode(choice.mode, [&](auto mode) { return mode.prepare(stage); });
    if (!problem.empty())
        throw std::runtime_error(fmt::format("the map '{}' can't be played: {}", map, problem));
    return stage;
}

const MapEntry* Catalogue::find_map(const std::string& name) const {
    const auto found = maps_.find(name);
    return found == maps_.end() ? nullptr : &found->second;
}

const Character* Catalogue::find_character(std::string_view kind, std::string_view id) const {
    for (const Character& character : characters_) {
        if (name_of(character.kind) == kind && character.id == id) return &character;
    }
    return nullptr;
}

std::vector<std::string> Catalogue::character_ids(std::string_view kind) const {
    std::vector<std::string> ids;
    for (const Character& character : characters_) {
        if (name_of(character.kind) == kind) ids.push_back(character.id);
    }
    return ids;
}

}  // namespace kickabout
