#include "shared/content/naming_warnings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "shared/content/map_vocabulary.hpp"
#include "shared/formats/spelling.hpp"
#include "shared/system/text.hpp"

namespace kickabout {
namespace {

bool is_bare_shape(const MapObject& object) {
    return object.class_name.empty() && object.shape != MapShape::tile && object.shape != MapShape::text;
}

class NameChecker {
public:
    NameChecker(const TiledMap& map, const std::filesystem::path& file) : map_(map), file_(file) {
        for (const MapLayer& layer : map.layers) {
            if (layer.kind == MapLayerKind::tiles) tile_layers_.insert(lowered(layer.name));
            for (const MapObject& object : layer.objects) classes_.insert(lowered(object.class_name));
        }
    }

    std::vector<std::string> check() && {
        check_properties("the map", map_.properties, vocabulary::map_properties);
        check_switch("the map", map_.properties, vocabulary::pixel_art);
        for (const std::string& group : map_.group_names) check_group(group);
        for (const MapLayer& layer : map_.layers) {
            const std::string owner = fmt::format("the layer '{}'", layer.name);
            layer.kind == MapLayerKind::tiles ? check_tile_layer(layer) : check_other_layer(layer);
            check_properties(owner, layer.properties, vocabulary::layer_properties);
            for (const std::string_view name : vocabulary::layer_properties)
                check_switch(owner, layer.properties, name);
            for (const MapObject& object : layer.objects) check_object(object);
        }
        return std::move(warnings_);
    }

private:
    void warn(const std::string& cause) {
        if (causes_.insert(cause).second) warnings_.emplace_back(ContentError(file_, cause).what());
    }

    void check_properties(std::string_view owner, const MapProperties& properties,
                          std::span<const std::string_view> known) {
        for (const auto& [name, value] : properties) {
            const std::optional<std::string_view> meant = name_resembling(name, known);
            if (meant && !properties.contains(*meant))
                warn(fmt::format("the property '{}' of {} is ignored; rename it '{}'", name, owner, *meant));
        }
    }

    void check_switch(std::string_view owner, const MapProperties& properties, std::string_view name) {
        const auto found = properties.find(name);
        if (found == properties.end() || found->second == "true" || found->second == "false") return;
        warn(fmt::format("the property '{}' of {} is '{}', which counts as false; make it a bool", name,
                         owner, found->second));
    }

    void check_tile_layer(const MapLayer& layer) {
        const std::optional<std::string_view> by_name =
            name_resembling(layer.name, vocabulary::terrain_layers);
        const std::optional<std::string_view> meant =
            by_name ? by_name : name_resembling(layer.class_name, vocabulary::terrain_layers);
        if (!meant) return;
        if (lowered(layer.name) != *meant) {
            warn(fmt::format("the layer '{}' is only a picture; rename it '{}' for its tiles to count",
                             layer.name, *meant));
        } else if (layer.visible && (layer.offset != MapPoint{} || layer.parallax != MapPoint{1, 1})) {
            warn(fmt::format(
                "the layer '{}' has an offset or parallax, which moves its picture but not its effect; "
                "remove that",
                layer.name));
        }
    }

    void check_other_layer(const MapLayer& layer) {
        const std::optional<std::string_view> meant = name_resembling(layer.name, vocabulary::terrain_layers);
        // A layer of pictures may well be named after the tile layer that it decorates.
        if (!meant || (tile_layers_.contains(*meant) && std::ranges::none_of(layer.objects, is_bare_shape)))
            return;
        warn(fmt::format("'{}' is an {} layer, and so has no effect; paint tiles in a tile layer named '{}'",
                         layer.name, layer.kind == MapLayerKind::objects ? "object" : "image", *meant));
    }

    void check_group(const std::string& name) {
        const std::optional<std::string_view> meant = name_resembling(name, vocabulary::terrain_layers);
        if (!meant || tile_layers_.contains(*meant)) return;
        warn(fmt::format("'{}' is a group, whose name has no effect; name each tile layer in it '{}'", name,
                         *meant));
    }

    void check_object(const MapObject& object) {
        check_class(object, vocabulary::object_classes);
        check_class(object, vocabulary::fixture_classes);
    }

    void check_class(const MapObject& object, std::span<const std::string_view> known) {
        const std::optional<std::string_view> meant = name_resembling(object.class_name, known);
        if (meant && lowered(object.class_name) != *meant)
            warn(fmt::format("objects of class '{}' are ignored; change it to '{}'", object.class_name,
                             *meant));
        if (!is_bare_shape(object)) return;
        const std::optional<std::string_view> named = name_spelt(object.name, known);
        if (named && !classes_.contains(*named))
            warn(fmt::format("the object named '{}' has no class; set its class to '{}'", object.name,
                             *named));
    }

    const TiledMap& map_;
    const std::filesystem::path& file_;
    std::set<std::string, std::less<>> tile_layers_, classes_, causes_;
    std::vector<std::string> warnings_;
};

}  // namespace

std::vector<std::string> naming_warnings(const TiledMap& map, const std::filesystem::path& file) {
    return NameChecker(map, file).check();
}

}  // namespace kickabout
