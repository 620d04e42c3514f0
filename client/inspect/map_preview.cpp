#include "client/inspect/map_preview.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include <numbers>
#include <sstream>
#include <utility>

#include "client/inspect/offscreen_canvas.hpp"
#include "client/render/sdl.hpp"
#include "client/render/view.hpp"
#include "shared/formats/tiled_map.hpp"
#include "shared/system/text.hpp"

namespace kickabout {
namespace {

struct ShapePicture {
    Sdl<SDL_Surface> surface;
    Point corner;  // This is a place on the map.
};

using Outline = std::vector<Point>;

constexpr double radians_per_degree = std::numbers::pi / 180;
constexpr double pin_radius = 10;
constexpr Point pin_centre{0, -2 * pin_radius};
constexpr double stroke_reach = 6;  // The line, the dot and their shadows reach this far past the outline.

// The angles run clockwise from the right.
Outline arc(const Rect& box, int from_degrees, int to_degrees) {
    Outline outline;
    for (int degrees = from_degrees; degrees <= to_degrees; degrees += 2) {
        const double angle = degrees * radians_per_degree;
        outline.push_back(centre_of(box) +
                          Point{box.width / 2 * std::cos(angle), box.height / 2 * std::sin(angle)});
    }
    return outline;
}

// The outline is relative to the object's own position, before it is turned.
Outline outline_of(const MapObject& object) {
    const bool has_size = object.width != 0 || object.height != 0;
    const Rect box = has_size ? Rect{0, 0, object.width, object.height} : centred_on({}, 20, 20);
    Outline outline;
    switch (object.shape) {
        case MapShape::rectangle:
            return {{box.x, box.y},
                    {box.x + box.width, box.y},
                    {box.x + box.width, box.y + box.height},
                    {box.x, box.y + box.height}};
        case MapShape::ellipse:
            return arc(box, 0, 358);
        case MapShape::point:
            outline = arc(centred_on(pin_centre, 2 * pin_radius, 2 * pin_radius), 152, 388);
            outline.push_back({0, 0});
            return outline;
        default:
            for (const MapPoint& point : object.points) outline.push_back({point.x, point.y});
            return outline;
    }
}

Point on_map(Point point, const MapLayer& layer, const MapObject& object) {
    const double angle = object.rotation_degrees * radians_per_degree;
    return {layer.offset.x + object.position.x + point.x * std::cos(angle) - point.y * std::sin(angle),
            layer.offset.y + object.position.y + point.x * std::sin(angle) + point.y * std::cos(angle)};
}

// Returns the bounds in whole pixels. Their size is not positive if the outline is out of sight.
Rect visible_bounds(const Outline& outline, const Rect& visible) {
    const auto [left, right] = std::ranges::minmax(outline, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(outline, {}, &Point::y);
    const double x = std::max(visible.x, std::floor(left.x - stroke_reach));
    const double y = std::max(visible.y, std::floor(top.y - stroke_reach));
    return {x, y, std::min(visible.x + visible.width, std::ceil(right.x + stroke_reach)) - x,
            std::min(visible.y + visible.height, std::ceil(bottom.y + stroke_reach)) - y};
}

std::string svg_line(const Outline& outline, bool is_open) {
    std::string svg = is_open ? R"(<polyline fill="none" points=")" : R"(<polygon points=")";
    for (const Point& point : outline) svg += fmt::format("{:.2f},{:.2f} ", point.x, point.y);
    return svg + R"("/>)";
}

std::string svg_dot(Point centre, double radius) {
    return fmt::format(R"(<circle cx="{:.2f}" cy="{:.2f}" r="{}" stroke="none" fill-opacity="1"/>)", centre.x,
                       centre.y, radius);
}

// Draws a rectangle, ellipse, point, polygon or polyline as Tiled shows it: grey, with a black shadow. Only
// the part inside `visible` is drawn, which may be nothing. It goes through SVG, which is how SDL can draw
// smooth lines.
std::optional<ShapePicture> picture_of_shape(const MapLayer& layer, const MapObject& object,
                                             const Rect& visible) {
    Outline outline = outline_of(object);
    if (outline.empty()) return std::nullopt;
    for (Point& point : outline) point = on_map(point, layer, object);
    const Rect area = visible_bounds(outline, visible);
    if (area.width <= 0 || area.height <= 0) return std::nullopt;

    std::string shape = svg_line(outline, object.shape == MapShape::polyline);
    if (!object.points.empty()) shape += svg_dot(outline.front(), 4);
    const bool is_pin = object.shape == MapShape::point;
    const std::string pin_head = is_pin ? svg_dot(on_map(pin_centre, layer, object), pin_radius / 2) : "";
    const std::string svg = fmt::format(
        R"svg(<svg width="{0}" height="{1}">
          <g transform="translate({2} {3})" opacity="{4}" stroke-width="2" stroke-linejoin="round"
             stroke-linecap="round" fill-rule="evenodd">
            <g transform="translate(1 1)" stroke="black" fill="black" fill-opacity="0">{5}</g>
            <g stroke="#a0a0a4" fill="#a0a0a4" fill-opacity="0.197">{5}{6}</g>
          </g></svg>)svg",
        area.width, area.height, -area.x, -area.y, layer.opacity * object.opacity, shape, pin_head);
    Sdl<SDL_Surface> surface(
        IMG_LoadTyped_RW(SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size())), 1, "SVG"));
    if (!surface)
        throw std::runtime_error(fmt::format("cannot draw object {}: {}", object.id, SDL_GetError()));
    return ShapePicture{std::move(surface), {area.x, area.y}};
}

// Returns the grid's area, with a margin for each layer that is shifted off it.
Rect whole_area(const TiledMap& map) {
    Point least, most;
    for (const MapLayer& layer : map.layers) {
        // Such a layer's offset also holds the move that put the map's corner at 0, 0.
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

// Uses Tiled's default size and colour, because the game has no use for a text's style and doesn't read it.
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

// Draws the objects one at a time, so that shapes and pictures overlap in the layer's order.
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
