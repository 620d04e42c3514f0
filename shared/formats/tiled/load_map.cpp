#include <fmt/format.h>

#include "shared/formats/tiled/loading.hpp"

namespace kickabout {
namespace tiled {
namespace {

constexpr double max_parallax = 1000;

MapRenderOrder read_render_order(const Node& root) {
    const std::string_view order = root.text("renderorder");
    if (order == "right-up") return MapRenderOrder::right_up;
    if (order == "left-down") return MapRenderOrder::left_down;
    if (order == "left-up") return MapRenderOrder::left_up;
    return MapRenderOrder::right_down;
}

void read_header(MapLoad& load, const Node& root) {
    const bool is_map = root.is_json() ? root.has("orientation") : root.name() == "map";
    if (!is_map) root.fail("is not a Tiled map");
    if (const std::string_view orientation = root.text("orientation"); orientation != "orthogonal") {
        root.fail(
            fmt::format("the orientation is '{}', but only orthogonal maps are supported", orientation));
    }

    TiledMap& map = load.map;
    map.infinite = root.flag("infinite").value_or(false);
    if (!map.infinite) {
        map.width = root.required_integer("width", 1, max_map_side);
        map.height = root.required_integer("height", 1, max_map_side);
    }
    map.tile_width = root.required_integer("tilewidth", 1, max_map_tile_side);
    map.tile_height = root.required_integer("tileheight", 1, max_map_tile_side);
    map.render_order = read_render_order(root);
    map.background = read_colour(root, "backgroundcolor");
    map.parallax_origin = {read_coordinate(root, "parallaxoriginx").value_or(0),
                           read_coordinate(root, "parallaxoriginy").value_or(0)};
    map.class_name = root.text("class");
    read_properties(root, map.properties, load.memory);
}

Rgba multiply(Rgba first, Rgba second) {
    const auto channel = [](int a, int b) { return static_cast<std::uint8_t>((a * b + 127) / 255); };
    return {channel(first.r, second.r), channel(first.g, second.g), channel(first.b, second.b),
            channel(first.a, second.a)};
}

// Accepts only the blend modes that every one of SDL's renderers can draw.
Blend read_blend(MapLoad& load, const Node& layer, bool is_group) {
    const std::string_view mode = layer.text("mode", "normal");
    if (mode == "normal") return Blend::normal;
    if (!is_group && mode == "add") return Blend::add;
    if (!is_group && mode == "multiply") return Blend::multiply;
    const std::string cause =
        fmt::format("the blend mode '{}' of '{}' is drawn as normal; {}", mode, layer.text("name"),
                    is_group ? "set it on the group's layers" : "use add or multiply");
    load.map.unsupported.emplace_back(ContentError(layer.file(), cause).what());
    return Blend::normal;
}

MapLayer inherit(MapLoad& load, const Node& node, const MapLayer& group) {
    load.layers.spend(1, node);
    load.memory.spend(bytes_in(group.properties), node);
    MapLayer layer = group;
    layer.name = node.text("name");
    layer.class_name = node.text("class");
    layer.offset.x += read_coordinate(node, "offsetx").value_or(0);
    layer.offset.y += read_coordinate(node, "offsety").value_or(0);
    layer.parallax.x *= node.number("parallaxx", -max_parallax, max_parallax).value_or(1);
    layer.parallax.y *= node.number("parallaxy", -max_parallax, max_parallax).value_or(1);
    layer.opacity *= node.number("opacity", 0, 1).value_or(1);
    layer.visible = group.visible && node.flag("visible").value_or(true);
    layer.tint = multiply(group.tint, read_colour(node, "tintcolor").value_or(Rgba{}));
    read_properties(node, layer.properties, load.memory);
    return layer;
}

std::optional<MapLayerKind> kind_of(std::string_view type) {
    if (type == "layer" || type == "tilelayer") return MapLayerKind::tiles;
    if (type == "objectgroup") return MapLayerKind::objects;
    if (type == "imagelayer") return MapLayerKind::image;
    return std::nullopt;
}

void flatten(MapLoad& load, const Node& parent, const MapLayer& group, int depth,
             std::vector<LayerOutline>& outlines) {
    if (depth > max_map_group_depth) {
        parent.fail(fmt::format("groups are nested more than {} deep", max_map_group_depth));
    }
    for (const Node& node : (parent.is_json() ? parent.child("layers") : parent).children()) {
        const std::string_view type = node.is_json() ? node.text("type") : node.name();
        if (type == "group") {
            load.map.group_names.emplace_back(node.text("name"));
            read_blend(load, node, true);
            flatten(load, node, inherit(load, node, group), depth + 1, outlines);
        } else if (const std::optional<MapLayerKind> kind = kind_of(type)) {
            outlines.push_back({node, inherit(load, node, group)});
            outlines.back().layer.kind = *kind;
            outlines.back().layer.blend = read_blend(load, node, false);
        } else if (node.is_json()) {
            const std::string cause = fmt::format(
                "the layer '{}' is left out, since its type '{}' is not tilelayer, objectgroup, imagelayer "
                "or group",
                node.text("name"), type);
            load.map.unsupported.emplace_back(ContentError(node.file(), cause).what());
        }
    }
}

void read_content(MapLoad& load, const Node& node, PixelPoint origin, MapLayer& layer) {
    switch (layer.kind) {
        case MapLayerKind::tiles:
            layer.cells = read_cells(load, node, origin);
            break;
        case MapLayerKind::objects:
            layer.draw_top_down = node.text("draworder") != "index";
            for (const Node& object : node.list("object", "objects")) {
                layer.objects.push_back(read_object(load, object));
            }
            break;
        case MapLayerKind::image:
            layer.image = read_image(load, node);
            layer.repeat_x = node.flag("repeatx").value_or(false);
            layer.repeat_y = node.flag("repeaty").value_or(false);
            break;
    }
}

void read_layers(MapLoad& load, const Node& root) {
    TiledMap& map = load.map;
    std::vector<LayerOutline> outlines;
    flatten(load, root, MapLayer{}, 0, outlines);

    PixelPoint origin;
    if (map.infinite) {
        const PixelRect bounds = chunk_bounds(map, root, outlines);
        origin = {bounds.x, bounds.y};
        map.width = bounds.width;
        map.height = bounds.height;
    }
    // The cells are counted first, so that a map that is too large is refused before any of it is decoded.
    for (const auto& [node, layer] : outlines) {
        if (layer.kind == MapLayerKind::tiles) load.grid_cells.spend(map.width * map.height, node);
    }
    for (auto& [node, layer] : outlines) {
        read_content(load, node, origin, layer);
        map.layers.push_back(std::move(layer));
    }
    if (map.infinite) trim_to_tiles(map, origin);
}

}  // namespace
}  // namespace tiled

TiledMap load_tiled_map(const std::filesystem::path& file, ContentFiles& files) {
    std::string text = files.read(file);
    const std::size_t size = text.size();
    const Document document(file, std::move(text));
    const Node root = document.root();

    tiled::MapLoad load{files};
    load.file_bytes.spend(size, root);
    tiled::read_header(load, root);
    tiled::read_tilesets(load, root);
    tiled::read_layers(load, root);
    return std::move(load.map);
}

}  // namespace kickabout
