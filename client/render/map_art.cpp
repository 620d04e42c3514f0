#include "client/render/map_art.hpp"

#include <span>

namespace kickabout {
namespace {

bool is_set(const MapProperties& properties, std::string_view name) {
    const auto found = properties.find(name);
    return found != properties.end() && found->second == "true";
}

MapArt::Depth depth_of(const MapLayer& layer) {
    if (is_set(layer.properties, "foreground")) return MapArt::Depth::in_front;
    return is_set(layer.properties, "sorted") ? MapArt::Depth::sorted : MapArt::Depth::behind;
}

}  // namespace

MapArt::MapArt(TiledMap map, Pictures& pictures)
    : map_(std::move(map)),
      pictures_(pictures.load(map_.images)),
      pixel_art_(is_set(map_.properties, "pixel-art")) {}

std::vector<MapSprite> MapArt::sprites(Depth depth, const Rect& visible, double seconds, double cheer) const {
    std::vector<MapSprite> sprites;
    for (const MapLayer& layer : map_.layers) {
        if (depth_of(layer) != depth) continue;
        const std::size_t first = sprites.size();
        append_layer_sprites(map_, layer, {visible, static_cast<std::int64_t>(seconds * 1000)}, sprites);
        if (!is_set(layer.properties, "cheers")) continue;
        for (MapSprite& block : std::span(sprites).subspan(first)) {
            block.destination.y -= cheer * std::abs(std::sin(seconds * 9 + block.destination.x));
        }
    }
    return sprites;
}

void MapArt::draw(Canvas& canvas, const MapSprite& sprite) const {
    canvas.draw(*pictures_[sprite.image], sprite.destination,
                {.source = sprite.source,
                 .flips = {sprite.flip_horizontally, sprite.flip_vertically, sprite.flip_diagonally},
                 .pixel_art = pixel_art_,
                 .tint = palette::faded(sprite.tint, sprite.opacity),
                 .degrees = sprite.rotation_degrees,
                 .pivot = Point{sprite.pivot.x, sprite.pivot.y}});
}

}  // namespace kickabout
