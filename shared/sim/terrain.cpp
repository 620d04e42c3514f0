#include "shared/sim/terrain.hpp"

namespace kickabout {
namespace {

int tile_size(const Level& level, Axis axis) {
    return axis == Axis::x ? level.tile_width : level.tile_height;
}

struct TileSpan {
    int first, last;
};

// Returns the columns or rows that the stretch from `low` up to `high` lies in.
TileSpan span_of(const Level& level, Axis axis, Fixed low, Fixed high) {
    const int size = tile_size(level, axis);
    const int count = axis == Axis::x ? level.columns : level.rows;
    const Fixed last_inside = Fixed::from_raw(high.raw - 1);
    return {std::max(0, low.whole() / size), std::min(count - 1, last_inside.whole() / size)};
}

Box cell_at(const Level& level, int column, int row) {
    const Vec2 corner{column * level.tile_width, row * level.tile_height};
    return {corner, corner + Vec2{level.tile_width, level.tile_height}};
}

template <class Visitor>
void for_each_filled_tile(const Level& level, const Box& area, Visitor visit) {
    const TileSpan columns = span_of(level, Axis::x, area.min.x, area.max.x);
    const TileSpan rows = span_of(level, Axis::y, area.min.y, area.max.y);
    for (int row = rows.first; row <= rows.last; ++row) {
        for (int column = columns.first; column <= columns.last; ++column) {
            const Tile tile = level.at(column, row);
            if (tile != Tile::empty) visit(tile, cell_at(level, column, row));
        }
    }
}

// In each row, the deepest tile that stops a ball is the one in line with its centre or the nearest on either
// side. Passing over the rest keeps a large ball among small tiles cheap.
template <class Visitor>
void for_each_nearest_tile(const Level& level, Vec2 centre, Fixed radius, Vec2 came_from, Visitor visit) {
    const TileSpan columns = span_of(level, Axis::x, centre.x - radius, centre.x + radius);
    const TileSpan rows = span_of(level, Axis::y, centre.y - radius, centre.y + radius);
    if (columns.first > columns.last) return;
    const int middle = std::clamp(centre.x.whole() / level.tile_width, columns.first, columns.last);
    for (int row = rows.first; row <= rows.last; ++row) {
        const bool lands = came_from.y + radius <= row * level.tile_height + 1;
        const Tile also_stops = lands ? Tile::one_way : Tile::solid;
        const Tile* tiles = &level.tiles[static_cast<std::size_t>(row) * level.columns];
        const auto stops = [&](int column) {
            return tiles[column] == Tile::solid || tiles[column] == also_stops;
        };
        int left = middle - 1, right = middle + 1;
        while (left >= columns.first && !stops(left)) --left;
        while (right <= columns.last && !stops(right)) ++right;
        if (left >= columns.first) visit(cell_at(level, left, row));
        if (stops(middle)) visit(cell_at(level, middle, row));
        if (right <= columns.last) visit(cell_at(level, right, row));
    }
}

}  // namespace

Fixed sweep(const Level& level, const Box& box, Axis axis, Fixed distance, OneWay one_way) {
    if (distance == 0) return 0;
    const bool forward = distance > 0;
    const Fixed front = forward ? box.max[axis] : box.min[axis];
    const Fixed to_edge = forward ? level.size()[axis] - front : front;
    Fixed clear = std::clamp(to_edge, Fixed(0), abs(distance));

    Box path = box;
    path.min[axis] = forward ? front : front - clear;
    path.max[axis] = forward ? front + clear : front;
    // What the box is already inside doesn't hold it, so nobody is ever trapped in a wall.
    const auto stop_at = [&](const Box& solid) {
        const Fixed gap = forward ? solid.min[axis] - front : front - solid.max[axis];
        if (gap >= 0) clear = std::min(clear, gap);
    };
    const bool can_land = axis == Axis::y && forward && one_way == OneWay::blocks;
    for_each_filled_tile(level, path, [&](Tile tile, const Box& cell) {
        if (tile == Tile::solid || (tile == Tile::one_way && can_land)) stop_at(cell);
    });
    for (const Box& obstacle : level.obstacles) {
        if (obstacle.overlap(box, other(axis)) > 0) stop_at(obstacle);
    }
    return forward ? clear : -clear;
}

bool touches(const Level& level, const Box& box, Tile tile) {
    bool found = false;
    for_each_filled_tile(level, box, [&](Tile here, const Box&) { found = found || here == tile; });
    return found;
}

std::optional<Contact> circle_contact(Vec2 centre, Fixed radius, Vec2 point) {
    const Vec2 offset = centre - point;
    if (abs(offset.x) >= radius || abs(offset.y) >= radius) return std::nullopt;
    const Fixed distance = length(offset);
    if (distance >= radius) return std::nullopt;
    return Contact{distance == 0 ? Vec2{0, -1} : offset / distance, radius - distance};
}

std::optional<Contact> deepest_contact(const Level& level, Vec2 centre, Fixed radius, Vec2 came_from) {
    // Taking the deepest first is what stops a ball from catching on the seams of a flat floor.
    Contact deepest;
    const auto consider_edge = [&](Vec2 normal, Fixed depth) {
        if (depth > deepest.depth) deepest = {normal, depth};
    };
    consider_edge({1, 0}, radius - centre.x);
    consider_edge({0, 1}, radius - centre.y);
    consider_edge({-1, 0}, centre.x + radius - level.size().x);
    consider_edge({0, -1}, centre.y + radius - level.size().y);

    // A box can only be deeper if it touches the circle shrunk by the depth so far.
    const auto consider = [&](const Box& box, bool obstacle) {
        if (const auto contact = circle_contact(centre, radius - deepest.depth, box.nearest_to(centre)))
            deepest = {contact->normal, deepest.depth + contact->depth, obstacle};
    };
    for_each_nearest_tile(level, centre, radius, came_from, [&](const Box& cell) { consider(cell, false); });
    for (const Box& obstacle : level.obstacles) consider(obstacle, true);
    return deepest.depth > 0 ? std::optional(deepest) : std::nullopt;
}

}  // namespace kickabout
