#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "shared/formats/tiled/loading.hpp"

namespace kickabout::tiled {
namespace {

// Tiled measures an infinite map in blocks of this many tiles, whatever size of chunk it saves.
constexpr int block_side = 16;

// Grows to hold the rectangles it is given.
class Bounds {
public:
    void include(const PixelRect& area) {
        left_ = std::min(left_, area.x);
        top_ = std::min(top_, area.y);
        right_ = std::max(right_, area.x + area.width);
        bottom_ = std::max(bottom_, area.y + area.height);
    }
    bool empty() const { return right_ < left_; }
    PixelRect rect() const { return {left_, top_, right_ - left_, bottom_ - top_}; }

private:
    static constexpr int most = std::numeric_limits<int>::max();
    int left_ = most, top_ = most, right_ = -most, bottom_ = -most;
};

// Returns the part of the grid whose blocks hold tiles, or all of an empty grid.
PixelRect occupied_area(const TiledMap& map) {
    Bounds bounds;
    for (const MapLayer& layer : map.layers) {
        for (int index = 0; index < std::ssize(layer.cells); ++index) {
            if (layer.cells[index].empty()) continue;
            const int x = index % map.width / block_side * block_side;
            const int y = index / map.width / block_side * block_side;
            bounds.include({x, y, std::min(block_side, map.width - x), std::min(block_side, map.height - y)});
        }
    }
    return bounds.empty() ? PixelRect{0, 0, map.width, map.height} : bounds.rect();
}

std::vector<MapCell> crop(const std::vector<MapCell>& cells, int width, const PixelRect& area) {
    std::vector<MapCell> cropped(area.width * area.height);
    for (int row = 0; row < area.height; ++row) {
        std::copy_n(&cells[(area.y + row) * width + area.x], area.width, &cropped[row * area.width]);
    }
    return cropped;
}

}  // namespace

PixelRect chunk_bounds(const TiledMap& map, const Node& root, const std::vector<LayerOutline>& outlines) {
    Bounds bounds;
    for (const LayerOutline& outline : outlines) {
        for (const auto& [node, area] : find_cell_blocks(outline.node, map)) {
            bounds.include(area);
            if (std::max(bounds.rect().width, bounds.rect().height) > max_map_side) {
                node.fail(fmt::format("the chunks span more than the limit of {} tiles", max_map_side));
            }
        }
    }
    if (!bounds.empty()) return bounds.rect();
    return {0, 0, std::max(1, root.integer("width", 0, max_map_side).value_or(0)),
            std::max(1, root.integer("height", 0, max_map_side).value_or(0))};
}

void trim_to_tiles(TiledMap& map, PixelPoint origin) {
    const PixelRect area = occupied_area(map);
    const auto shift = [&](MapPoint& point) {
        point.x -= static_cast<double>(origin.x + area.x) * map.tile_width;
        point.y -= static_cast<double>(origin.y + area.y) * map.tile_height;
    };
    shift(map.parallax_origin);
    for (MapLayer& layer : map.layers) {
        if (layer.kind == MapLayerKind::tiles) layer.cells = crop(layer.cells, map.width, area);
        if (layer.kind == MapLayerKind::image) shift(layer.offset);
        for (MapObject& object : layer.objects) shift(object.position);
    }
    map.width = area.width;
    map.height = area.height;
}

}  // namespace kickabout::tiled
