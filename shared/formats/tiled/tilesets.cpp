#include <fmt/format.h>

#include <algorithm>

#include "shared/formats/tiled/loading.hpp"

namespace kickabout::tiled {
namespace {

constexpr int max_gid = MapCell::gid_mask;
constexpr int max_tile_animation_ms = 1'000'000'000;

std::vector<TileFrame> read_animation(const Node& tile) {
    std::vector<TileFrame> frames;
    int end_ms = 0;
    for (const Node& frame : tile.child("animation").children()) {
        end_ms += frame.required_integer("duration", 0, max_tile_animation_ms - end_ms);
        frames.push_back({static_cast<std::uint32_t>(frame.required_integer("tileid", 0, max_gid)), end_ms});
    }
    return frames;
}

// A tile of an image collection shows all of its image, or a part.
PixelRect read_source(const Node& tile, PixelSize image) {
    const int x = std::min(tile.integer("x", 0, max_gid).value_or(0), image.width - 1);
    const int y = std::min(tile.integer("y", 0, max_gid).value_or(0), image.height - 1);
    return {x, y, std::min(tile.integer("width", 1, max_gid).value_or(image.width), image.width - x),
            std::min(tile.integer("height", 1, max_gid).value_or(image.height), image.height - y)};
}

// Before Tiled 1.2, JSON had tiles keyed by their id.
std::uint32_t read_tile_id(const Node& tile) {
    const std::optional<double> key = parse_number(tile.name());
    if (key && *key >= 0 && *key <= max_gid) return static_cast<std::uint32_t>(*key);
    return tile.required_integer("id", 0, max_gid);
}

void read_tile(MapLoad& load, const Node& node, Tileset& tileset) {
    load.memory.spend(sizeof(TileDetails), node);
    TileDetails& tile = tileset.tiles[read_tile_id(node)];
    tile.class_name = read_class(node);
    read_properties(node, tile.properties, load.memory);
    tile.animation = read_animation(node);
    tile.image = read_image(load, node);
    if (!tile.image) return;
    tile.source = read_source(node, load.map.images[*tile.image].size);
    if (tileset.image) return;
    tileset.tile_size.width = std::max(tileset.tile_size.width, tile.source.width);
    tileset.tile_size.height = std::max(tileset.tile_size.height, tile.source.height);
}

// Before Tiled 1.2, JSON kept the tiles' properties in a table of their own.
void read_old_tile_properties(MapLoad& load, const Node& node, Tileset& tileset) {
    for (const Node& tile : node.child("tileproperties").children()) {
        load.memory.spend(sizeof(TileDetails), tile);
        MapProperties& properties = tileset.tiles[read_tile_id(tile)].properties;
        for (const auto& [name, value] : tile.attributes()) properties.emplace(name, value);
    }
}

// Like Tiled, this trusts the image rather than the size that the tileset remembers for it.
void cut_sheet(const Node& node, PixelSize image, Tileset& tileset) {
    tileset.tile_size = {node.required_integer("tilewidth", 1, max_image_side),
                         node.required_integer("tileheight", 1, max_image_side)};
    tileset.margin = node.integer("margin", 0, max_image_side).value_or(0);
    tileset.spacing = node.integer("spacing", 0, max_image_side).value_or(0);
    const auto tiles_along = [&](int image_side, int tile_side) {
        return std::max(0, (image_side - tileset.margin + tileset.spacing) / (tile_side + tileset.spacing));
    };
    tileset.columns = tiles_along(image.width, tileset.tile_size.width);
    tileset.rows = tiles_along(image.height, tileset.tile_size.height);
}

MapPoint read_object_anchor(const Node& node) {
    const std::string_view alignment = node.text("objectalignment", "unspecified");
    if (alignment == "unspecified") return {0, 1};
    MapPoint anchor{0.5, 0.5};
    if (alignment.starts_with("top")) anchor.y = 0;
    if (alignment.starts_with("bottom")) anchor.y = 1;
    if (alignment.ends_with("left")) anchor.x = 0;
    if (alignment.ends_with("right")) anchor.x = 1;
    return anchor;
}

Tileset read_tileset(MapLoad& load, const Node& node, std::uint32_t first_gid) {
    Tileset tileset{.name = std::string(node.text("name")), .first_gid = first_gid};
    tileset.image = read_image(load, node);
    if (tileset.image) cut_sheet(node, load.map.images[*tileset.image].size, tileset);

    const Node offset = node.child("tileoffset");
    tileset.draw_offset = {offset.integer("x", -max_image_side, max_image_side).value_or(0),
                           offset.integer("y", -max_image_side, max_image_side).value_or(0)};
    tileset.object_anchor = read_object_anchor(node);
    tileset.fit_to_grid = node.text("tilerendersize") == "grid";
    tileset.keep_aspect = node.text("fillmode") == "preserve-aspect-fit";
    for (const Node& tile : node.list("tile", "tiles")) read_tile(load, tile, tileset);
    read_old_tile_properties(load, node, tileset);
    return tileset;
}

void add_tileset(MapLoad& load, const Node& entry, std::uint32_t first_gid) {
    load.tilesets.spend(1, entry);
    if (!entry.has("source")) {
        load.map.tilesets.push_back(read_tileset(load, entry, first_gid));
        return;
    }
    const Document document = open_linked(load, entry, "source");
    const Node root = document.root();
    if ((root.is_json() ? root.text("type", "tileset") : root.name()) != "tileset") {
        root.fail("is not a Tiled tileset");
    }
    if (root.has("source")) root.fail("a tileset file can't refer to another tileset");
    load.map.tilesets.push_back(read_tileset(load, root, first_gid));
    load.first_gids.emplace(root.file(), first_gid);
}

}  // namespace

void read_tilesets(MapLoad& load, const Node& map) {
    for (const Node& entry : map.list("tileset", "tilesets")) {
        add_tileset(load, entry, entry.required_integer("firstgid", 1, max_gid));
    }
    std::stable_sort(load.map.tilesets.begin(), load.map.tilesets.end(),
                     [](const Tileset& a, const Tileset& b) { return a.first_gid < b.first_gid; });
}

MapCell adopt_template_tile(MapLoad& load, const Node& tileset_entry, MapCell cell) {
    // Leaves room for any real tileset, since one whose image is missing has no known length.
    constexpr std::uint32_t gid_gap = 1 << 20;

    const std::filesystem::path path = linked_path(load, tileset_entry, "source");
    if (!load.first_gids.contains(path)) {
        const std::vector<Tileset>& tilesets = load.map.tilesets;
        add_tileset(load, tileset_entry, (tilesets.empty() ? 0 : tilesets.back().first_gid) + gid_gap);
    }
    const std::uint32_t own_first_gid = tileset_entry.required_integer("firstgid", 1, max_gid);
    const std::uint32_t gid = load.first_gids.at(path) + cell.gid() - own_first_gid;
    if (cell.gid() < own_first_gid || gid > max_gid) {
        tileset_entry.fail(fmt::format("the template's tile {} is not in this tileset", cell.gid()));
    }
    return {(cell.bits & ~MapCell::gid_mask) | gid};
}

}  // namespace kickabout::tiled
