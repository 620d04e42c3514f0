#include "client/inspect/map_preview.hpp"

#include <sstream>
#include <utility>

#include "client/inspect/offscreen_canvas.hpp"
#include "client/inspect/shape_picture.hpp"
#include "shared/system/text.hpp"

namespace kickabout {
namespace {

// The grid, and a margin for each layer that is shifted off it.
Rect whole_area(const TiledMap& map) {
    Point least, most;
    for (const MapLayer& layer : map.layers) {
        // That offset also holds the move that put the map's corner at 0, 0.
        if (map.infinite && layer.kind == MapLayerKind::image) continue;
        least = {std::min(least.x, std::floor(layer.offset.x)),
                 std::min(least.y, std::floor(layer.offset.y))};
        most = {std::max(most.x, std::ceil(layer.offset.x)), std::max(most.y, std::ceil(layer.offset.y))};
    }
    return {least.x, least.y, map.width * map.tile_width + most.x - least.x,
            map.height * map.tile_height + most.y - least.y};
}

void draw_sprites(Canvas& canvas, const MapArt& art, const MapLayer& layer) {
    std::vector<MapSprite> sprites;
    append_layer_sprites(art.map(), layer, {.visible = canvas.view().visible, .parallax = false}, sprites);
    for (const MapSprite& sprite : sprites) art.draw(canvas, sprite);
}

// In Tiled's default size and colour, because the game has no use for a text's style and doesn't read it.
void draw_text(Canvas& canvas, const MapLayer& layer, const MapObject& object) {
    constexpr double line_height = 19;
    const TextStyle style{.size = 16,
                          .colour = palette::faded({0, 0, 0}, layer.opacity * object.opacity),
                          .align = Align::left};
    Point anchor{layer.offset.x + object.position.x, layer.offset.y + object.position.y + line_height / 2};
    std::istringstream lines(object.text);
    for (std::string line; std::getline(lines, line); anchor.y += line_height)
        canvas.text(to_plain_text(line, max_line_characters), anchor, style);
}

// One at a time, so that shapes and pictures overlap in the layer's order.
void draw_objects(OffscreenCanvas& offscreen, const MapArt& art, MapLayer layer) {
    std::vector<MapObject> objects = std::exchange(layer.objects, {});
    if (layer.draw_top_down)
        std::ranges::stable_sort(objects, {}, [](const MapObject& object) { return object.position.y; });
    for (const MapObject& object : objects) {
        if (!object.visible) continue;
        if (object.shape == MapShape::tile) {
            layer.objects = {object};
            draw_sprites(offscreen.canvas(), art, layer);
        } else if (object.shape == MapShape::text) {
            draw_text(offscreen.canvas(), layer, object);
        } else if (const auto shape = picture_of_shape(layer, object, offscreen.canvas().view().visible)) {
            offscreen.paste(shape->surface.get(), shape->corner);
        }
    }
}

}  // namespace

void save_map_preview(const MapArt& art, const std::filesystem::path& file) {
    OffscreenCanvas offscreen(whole_area(art.map()), {0, 0, 0, 0});
    for (const MapLayer& layer : art.map().layers) {
        if (!layer.visible) continue;
        if (layer.kind == MapLayerKind::objects) {
            draw_objects(offscreen, art, layer);
        } else {
            draw_sprites(offscreen.canvas(), art, layer);
        }
    }
    std::move(offscreen).save(file);
}

}  // namespace kickabout
