#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "shared/formats/character.hpp"
#include "shared/sim/stage.hpp"

namespace kickabout {

struct MapEntry {
    std::filesystem::path file;
    Mode mode = Mode::football;
    Level level;
};

struct RulesEntry {
    Mode mode = Mode::football;
    Rules rules;
};

// An empty map or rules name stands for the mode's default.
struct StageChoice {
    Mode mode = Mode::football;
    int team_size = 1;
    std::string map, rules;
};

// The maps, rules and characters in the content folders, read once so that play never waits for a file.
class Catalogue {
public:
    // A later folder's file replaces an earlier one of the same name. A bad file is left out, and is
    // listed in `problems()`.
    explicit Catalogue(std::vector<std::filesystem::path> folders);

    static std::filesystem::path shipped_folder();

    // The name of the map that `stage_for` would use: "NAME-2v2" is preferred to "NAME" for teams of two
    // or more. Both throw a std::runtime_error fit to show to a player.
    std::string map_for(const StageChoice& choice) const;
    Stage stage_for(const StageChoice& choice) const;

    const MapEntry* find_map(const std::string& name) const;
    const Character* find_character(std::string_view kind, std::string_view id) const;
    std::vector<std::string> character_ids(std::string_view kind) const;

    const std::vector<std::filesystem::path>& folders() const { return folders_; }
    const std::vector<std::string>& problems() const { return problems_; }

private:
    void add_file(const std::filesystem::path& file);
    void add_map(const std::filesystem::path& file);
    void add_rules(const std::filesystem::path& file);
    void add_character(const std::filesystem::path& file);

    std::vector<std::filesystem::path> folders_;
    std::map<std::string, MapEntry> maps_;
    std::map<std::string, RulesEntry> rules_;
    std::vector<Character> characters_;
    std::vector<std::string> problems_;
};

}  // namespace kickabout
