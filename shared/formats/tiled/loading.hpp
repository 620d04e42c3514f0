#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "shared/formats/document.hpp"
#include "shared/formats/tiled/values.hpp"
#include "shared/formats/tiled_map.hpp"

// This header declares the parts of load_tiled_map(), and the state they share.
namespace kickabout::tiled {

struct MapLoad {
    ContentFiles& files;
    TiledMap map;

    Allowance file_bytes{max_map_text_bytes, "bytes in its files", files, 0};
    Allowance memory{max_map_text_bytes, "bytes of properties, names and points", files, 1};
    Allowance layers{max_map_layers, "layers", files, sizeof(MapLayer)};
    Allowance grid_cells{max_map_cells, "cells in all its layers", files, sizeof(MapCell)};
    Allowance decoded_cells{max_map_cells, "cells of layer data", files, 1};
    Allowance objects{max_map_objects, "objects", files, sizeof(MapObject)};
    Allowance tilesets{max_map_tilesets, "tilesets", files, sizeof(Tileset)};
    Allowance images{max_map_images, "images", files, sizeof(ImageFile)};

    // These remember what has been read already. Images go by path and transparent colour, and are empty if
    // unusable.
    std::map<std::pair<std::string, std::string>, std::optional<int>> image_indices;
    std::map<std::filesystem::path, std::uint32_t> first_gids;
    std::map<std::filesystem::path, MapObject> templates;
};

// A layer with what it inherits from its groups, before its content is read.
struct LayerOutline {
    Node node;
    MapLayer layer;
};

// linked_files.cpp

// Returns the file that an attribute names.
std::filesystem::path linked_path(MapLoad& load, const Node& node, const char* key);
Document open_linked(MapLoad& load, const Node& node, const char* key);
// Returns the index of the image of a tileset, tile or image layer. An unusable image becomes a warning.
std::optional<int> read_image(MapLoad& load, const Node& owner);

// tilesets.cpp

void read_tilesets(MapLoad& load, const Node& map);
// Renumbers a tile from a template's own tileset entry to the map's, adding the tileset if need be.
MapCell adopt_template_tile(MapLoad& load, const Node& tileset_entry, MapCell cell);

// objects.cpp

MapObject read_object(MapLoad& load, const Node& node);

// cells.cpp

// A rectangle of a tile layer's data, measured in tiles: one chunk, or the whole of a finite layer.
struct CellBlock {
    Node node;
    PixelRect area;
};

std::vector<CellBlock> find_cell_blocks(const Node& layer, const TiledMap& map);
// Returns the layer's cells as a grid of the map's size, whose first cell is the tile at `origin`.
std::vector<MapCell> read_cells(MapLoad& load, const Node& layer, PixelPoint origin);
std::optional<MapCell> read_gid(const Node& node);

// infinite.cpp

// Returns the rectangle of tiles around all the chunks.
PixelRect chunk_bounds(const TiledMap& map, const Node& root, const std::vector<LayerOutline>& outlines);
// Cuts the empty edges off a grid that starts at the tile `origin`, and moves all else to match.
void trim_to_tiles(TiledMap& map, PixelPoint origin);

}  // namespace kickabout::tiled
