#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "shared/formats/character.hpp"
#include "shared/formats/toml_table.hpp"

namespace kickabout::characters {

// One entry of [animations], as written.
struct AnimationKeys {
    std::string name;
    TomlTable table;
    std::optional<int> first, row, column, frames;
    std::optional<std::vector<int>> columns;
    std::optional<std::string> strip, folder, tag;
    std::optional<int> ticks_per_frame;
    std::optional<bool> loop;
    std::optional<double> tilt;
};

// What a character file says about its art. All of it is read before any is acted on, so that a misspelt
// key is reported as that, and not by the trouble it causes.
struct ArtKeys {
    TomlTable table;
    std::optional<std::string> sheet, away_sheet, aseprite;
    std::optional<int> columns, rows, ticks_per_frame;
    std::vector<AnimationKeys> animations;
};

ArtKeys read_art_keys(const TomlTable& table, CharacterKind kind);

// Fills in the character's sprites and away images. `file` is the one that the keys came from.
void load_art(const ArtKeys& keys, const std::filesystem::path& file, ContentFiles& files,
              Character& character);

}  // namespace kickabout::characters
