#pragma once

#include "shared/formats/tiled_map.hpp"
#include "shared/sim/level.hpp"

namespace kickabout {

// Takes from a map what the simulation needs. `file` is for messages. Throws ContentError.
Level level_from_map(const TiledMap& map, const std::filesystem::path& file);

}  // namespace kickabout
