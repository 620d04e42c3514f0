#include "shared/content/content_kind.hpp"

#include <algorithm>

#include "shared/formats/json_kind.hpp"
#include "shared/formats/toml_table.hpp"
#include "shared/system/text.hpp"

namespace kickabout {

ContentKind kind_of(const std::filesystem::path& path, ContentFiles files) {
    if (files.is_folder(path)) {
        const std::vector<std::filesystem::path> entries = files.list(path);
        const auto holds = [&](std::string_view name) {
            return std::ranges::any_of(
                entries, [&](const auto& entry) { return lowered(entry.filename().string()) == name; });
        };
        return holds("character.toml") || holds("idle") ? ContentKind::character : ContentKind::other;
    }
    const std::string extension = lowered(path.extension().string());
    if (extension == ".tmx" || extension == ".tmj") return ContentKind::map;
    if (extension == ".toml") {
        const std::vector<std::string> keys = TomlTable::load(path, files).keys();
        const auto has = [&](std::string_view key) { return std::ranges::count(keys, key) > 0; };
        // A rules file that forgets its mode should be told so, and not what a character lacks.
        const bool is_rules = has("mode") || has("player") || has("ball") || has("match") || has("kick");
        return is_rules ? ContentKind::rules : ContentKind::character;
    }
    if (extension != ".json") return ContentKind::other;
    const JsonKind kind = json_kind(path, files);
    if (kind == JsonKind::other) return ContentKind::other;
    return kind == JsonKind::tiled_map ? ContentKind::map : ContentKind::sprite_sheet;
}

}  // namespace kickabout
