#include "shared/content/level_from_map.hpp"

#include <fmt/core.h>

#include <array>

namespace kickabout {
namespace {

// Where two layers fill one cell, the later in this list wins.
constexpr std::array<std::pair<std::string_view, Tile>, 3> tile_layers{
    {{"hazards", Tile::hazard}, {"one-way", Tile::one_way}, {"collisions", Tile::solid}}};

constexpr std::array<std::string_view, 3> marker_classes{"spawn", "ball", "goal"};
static_assert(marker_classes.size() == static_cast<std::size_t>(MarkerKind::last) + 1);

void read_tiles(const TiledMap& map, Level& level) {
    level.tiles.assign(static_cast<std::size_t>(map.width) * map.height, Tile::empty);
    for (const auto& [name, tile] : tile_layers) {
        for (const MapLayer& layer : map.layers) {
            if (layer.name != name) continue;
            for (std::size_t cell = 0; cell < layer.cells.size(); ++cell) {
                if (!layer.cells[cell].empty()) level.tiles[cell] = tile;
            }
        }
    }
}

void read_markers(const TiledMap& map, Level& level) {
    const Box bounds{{}, level.size()};
    const auto point = [&](double x, double y) {
        return bounds.nearest_to({Fixed::nearest(x), Fixed::nearest(y)});
    };
    for (const MapLayer& layer : map.layers) {
        for (const MapObject& object : layer.objects) {
            const auto* known = std::ranges::find(marker_classes, object.class_name);
            if (known == marker_classes.end()) continue;
            const MapRect area = object_bounds(map, layer, object);
            level.markers.push_back(
                {.kind = static_cast<MarkerKind>(known - marker_classes.begin()),
                 .box = {point(area.x, area.y), point(area.x + area.width, area.y + area.height)}});
        }
    }
}

}  // namespace

Level level_from_map(const TiledMap& map, const std::filesystem::path& file) {
    if (map.width < 1 || map.height < 1) throw ContentError(file, "the map has no tiles");
    for (const int side : {map.tile_width, map.tile_height}) {
        if (side >= Level::min_tile_size && side <= Level::max_tile_size) continue;
        throw ContentError(file, fmt::format("tiles must be {} to {} px a side to be played on",
                                             Level::min_tile_size, Level::max_tile_size));
    }
    Level level{.columns = map.width,
                .rows = map.height,
                .tile_width = map.tile_width,
                .tile_height = map.tile_height};
    read_tiles(map, level);
    read_markers(map, level);
    if (level.markers.size() > Level::max_markers) {
        throw ContentError(file,
                           fmt::format("has more than {} spawns, goals and the like", Level::max_markers));
    }
    return level;
}

}  // namespace kickabout
