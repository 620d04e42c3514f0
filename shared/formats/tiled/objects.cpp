#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "shared/formats/tiled/loading.hpp"

namespace kickabout::tiled {
namespace {

constexpr int max_object_id = 0x7FFF'FFFF;

// XML has "x,y x,y ...", and JSON an array of objects.
std::vector<MapPoint> read_points(const Node& outline) {
    std::vector<MapPoint> points;
    for (const Node& point : outline.children()) {
        points.push_back({read_coordinate(point, "x").value_or(0), read_coordinate(point, "y").value_or(0)});
    }
    for (std::string_view rest = outline.text("points"); !rest.empty();) {
        const std::string_view pair = rest.substr(0, rest.find(' '));
        rest.remove_prefix(std::min(pair.size() + 1, rest.size()));
        if (pair.empty()) continue;
        const std::size_t comma = pair.find(',');
        const std::optional<double> x = parse_number(pair.substr(0, comma));
        const std::optional<double> y = parse_number(comma == pair.npos ? "" : pair.substr(comma + 1));
        if (!x || !y || std::max(std::abs(*x), std::abs(*y)) > max_map_coordinate) {
            outline.fail(fmt::format("'{}' is not a point within the map's limits", pair));
        }
        points.push_back({*x, *y});
    }
    return points;
}

void read_shape(const Node& node, MapObject& object) {
    const auto is_marked = [&](const char* name) { return node.child(name) || node.flag(name) == true; };
    if (is_marked("ellipse")) object.shape = MapShape::ellipse;
    if (is_marked("point")) object.shape = MapShape::point;
    if (const Node polygon = node.child("polygon")) {
        object.shape = MapShape::polygon;
        object.points = read_points(polygon);
    }
    if (const Node polyline = node.child("polyline")) {
        object.shape = MapShape::polyline;
        object.points = read_points(polyline);
    }
    if (const Node text = node.child("text")) {
        object.shape = MapShape::text;
        object.text = text.text("text", text.content());
    }
    object.tile = read_gid(node).value_or(object.tile);
    if (!object.tile.empty()) object.shape = MapShape::tile;
}

// Changes only what `node` mentions, as an instance of a template leaves the rest out.
void overlay(MapLoad& load, const Node& node, MapObject& object) {
    object.id = node.integer("id", 0, max_object_id).value_or(0);
    object.name = std::string(node.text("name", object.name));
    if (!read_class(node).empty()) object.class_name = read_class(node);
    object.position = {read_coordinate(node, "x").value_or(0), read_coordinate(node, "y").value_or(0)};
    object.width = read_coordinate(node, "width").value_or(object.width);
    object.height = read_coordinate(node, "height").value_or(object.height);
    object.rotation_degrees = read_coordinate(node, "rotation").value_or(object.rotation_degrees);
    object.opacity = std::clamp(parse_number(node.text("opacity")).value_or(object.opacity), 0.0, 1.0);
    object.visible = node.flag("visible").value_or(object.visible);
    read_shape(node, object);
    read_properties(node, object.properties, load.memory);
}

void read_references(const Node& node, MapObject& object) {
    for (const Node& property : node.child("properties").children()) {
        if (property.text("type") != "object") continue;
        const double id = parse_number(property.text("value")).value_or(0);
        object.references.emplace(property.text("name"),
                                  static_cast<int>(std::clamp<double>(id, 0, max_object_id)));
    }
}

MapObject read_template(MapLoad& load, const Node& root) {
    const Node node = root.child("object");
    if (!node) root.fail("is not a Tiled template: it holds no object");
    if (node.has("template")) node.fail("a template can't be based on another template");

    MapObject object;
    overlay(load, node, object);
    if (!object.tile.empty()) {
        if (!root.child("tileset")) node.fail("the template has a tile but no tileset");
        object.tile = adopt_template_tile(load, root.child("tileset"), object.tile);
    }
    return object;
}

const MapObject& template_of(MapLoad& load, const Node& instance) {
    const std::filesystem::path path = linked_path(load, instance, "template");
    if (!load.templates.contains(path)) {
        load.templates.emplace(path, read_template(load, open_linked(load, instance, "template").root()));
    }
    return load.templates.at(path);
}

void inherit_from_tile(const TiledMap& map, MapObject& object) {
    const Tileset* tileset = find_tileset(map, object.tile);
    if (tileset == nullptr) return;
    PixelSize size = tileset->tile_size;
    if (const TileDetails* tile = find_tile_details(map, object.tile)) {
        if (object.class_name.empty()) object.class_name = tile->class_name;
        object.properties.insert(tile->properties.begin(), tile->properties.end());
        if (tile->image) size = {tile->source.width, tile->source.height};
    }
    if (object.width == 0) object.width = size.width;
    if (object.height == 0) object.height = size.height;
}

}  // namespace

MapObject read_object(MapLoad& load, const Node& node) {
    load.objects.spend(1, node);
    MapObject object = node.has("template") ? template_of(load, node) : MapObject{};
    overlay(load, node, object);
    read_references(node, object);
    inherit_from_tile(load.map, object);
    // Many small instances of one large template could otherwise fill the memory.
    load.memory.spend(object.name.size() + object.class_name.size() + object.text.size() +
                          object.points.size() * sizeof(MapPoint) + bytes_in(object.properties),
                      node);
    return object;
}

}  // namespace kickabout::tiled
