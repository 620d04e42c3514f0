#include "shared/formats/tiled_map.hpp"

#include <algorithm>

namespace kickabout {

const Tileset* find_tileset(const TiledMap& map, MapCell cell) {
    const auto after = std::ranges::upper_bound(map.tilesets, cell.gid(), {}, &Tileset::first_gid);
    return after == map.tilesets.begin() ? nullptr : &*std::prev(after);
}

const TileDetails* find_tile_details(const TiledMap& map, MapCell cell) {
    const Tileset* tileset = find_tileset(map, cell);
    if (tileset == nullptr) return nullptr;
    const auto found = tileset->tiles.find(cell.gid() - tileset->first_gid);
    return found == tileset->tiles.end() ? nullptr : &found->second;
}

MapRect object_bounds(const TiledMap& map, const MapLayer& layer, const MapObject& object) {
    const double x = layer.offset.x + object.position.x;
    const double y = layer.offset.y + object.position.y;
    if (object.shape == MapShape::tile) {
        const Tileset* tileset = find_tileset(map, object.tile);
        const MapPoint anchor = tileset != nullptr ? tileset->object_anchor : MapPoint{0, 1};
        return {x - anchor.x * object.width, y - anchor.y * object.height, object.width, object.height};
    }
    if (object.points.empty()) return {x, y, object.width, object.height};

    const auto [left, right] = std::ranges::minmax(object.points, {}, &MapPoint::x);
    const auto [top, bottom] = std::ranges::minmax(object.points, {}, &MapPoint::y);
    return {x + left.x, y + top.y, right.x - left.x, bottom.y - top.y};
}

std::size_t count_tiles(const TiledMap& map) {
    std::size_t count = 0;
    for (const MapLayer& layer : map.layers) {
        count += std::ranges::count(layer.cells, false, &MapCell::empty);
    }
    return count;
}

std::size_t count_objects(const TiledMap& map) {
    std::size_t count = 0;
    for (const MapLayer& layer : map.layers) count += layer.objects.size();
    return count;
}

}  // namespace kickabout
