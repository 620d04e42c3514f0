#pragma once

#include "shared/formats/tiled_map.hpp"

namespace kickabout {

// Warns of layers, classes and properties that look meant for the game, which ignores them. They may be why a
// map can't be played, so this needs no MapEntry.
std::vector<std::string> naming_warnings(const TiledMap& map, const std::filesystem::path& file);

}  // namespace kickabout
