#pragma once

#include "client/render/map_art.hpp"

namespace kickabout {

// Draws the whole map at 1:1, as Tiled's tmxrasterizer does, into a PNG file. Throws if it can't.
void save_map_preview(const MapArt& art, const std::filesystem::path& file);

}  // namespace kickabout
