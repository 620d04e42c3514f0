#include "client/inspect/shape_picture.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include <numbers>

namespace kickabout {
namespace {

using Outline = std::vector<Point>;

constexpr double radians_per_degree = std::numbers::pi / 180;
constexpr double pin_radius = 10;
constexpr Point pin_centre{0, -2 * pin_radius};
constexpr double stroke_reach = 6;  // of the line, the dot and their shadows, past the outline

// Clockwise from the right.
Outline arc(const Rect& box, int from_degrees, int to_degrees) {
    Outline outline;
    for (int degrees = from_degrees; degrees <= to_degrees; degrees += 2) {
        const double angle = degrees * radians_per_degree;
        outline.push_back(centre_of(box) +
                          Point{box.width / 2 * std::cos(angle), box.height / 2 * std::sin(angle)});
    }
    return outline;
}

// Around the object's own position, before it is turned.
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

// In whole pixels. Its size is not positive if the outline is out of sight.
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

}  // namespace

// By way of SVG, which is how SDL can be had to draw smooth lines.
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

}  // namespace kickabout
