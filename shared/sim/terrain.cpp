#include "shared/sim/terrain.hpp"

namespace kickabout {
namespace {

int tile_size(const Level& level, Axis axis) {
    return axis == Axis::x ? level.tile_width : level.tile_height;
}

struct TileSpan {
    int first, last;
};

// The columns or rows that the stretch from `low` up to `high` lies in.
TileSpan span_of(const Level& level, Axis axis, Fixed low, Fixed high) {
    const int size = tile_size(level, axis);
    const int count = axis == Axis::x ? level.columns : level.rows;
    const Fixed last_inside = Fixed::from_raw(high.raw - 1);
    return {std::max(0, low.whole() / size), std::min(count - 1, last_inside.whole() / size)};
}

template <class Visitor>
void for_each_filled_tile(const Level& level, const Box& area, Visitor visit) {
    const TileSpan columns = span_of(level, Axis::x, area.min.x, area.max.x);
    const TileSpan rows = span_of(level, Axis::y, area.min.y, area.max.y);
    const Vec2 size{level.tile_width, level.tile_height};
    for (int row = rows.first; row <= rows.last; ++row) {
        for (int column = columns.first; column <= columns.last; ++column) {
            const Tile tile = level.at(column, row);
            const Vec2 corner{column * level.tile_width, row * level.tile_height};
            if (tile != Tile::empty) visit(tile, Box{corner, corner + size});
        }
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
    std::optional<Contact> deepest;
    const auto consider = [&](const std::optional<Contact>& contact, bool obstacle) {
        if (!contact || contact->depth <= (deepest ? deepest->depth : 0)) return;
        deepest = {contact->normal, contact->depth, obstacle};
    };
    const Box bounds = Box{centre, centre}.grown(radius);
    consider(Contact{{1, 0}, -bounds.min.x}, false);
    consider(Contact{{0, 1}, -bounds.min.y}, false);
    consider(Contact{{-1, 0}, bounds.max.x - level.size().x}, false);
    consider(Contact{{0, -1}, bounds.max.y - level.size().y}, false);

    for_each_filled_tile(level, bounds, [&](Tile tile, const Box& cell) {
        const bool lands = tile == Tile::one_way && came_from.y + radius <= cell.min.y + 1;
        if (tile == Tile::solid || lands)
            consider(circle_contact(centre, radius, cell.nearest_to(centre)), false);
    });
    for (const Box& obstacle : level.obstacles) {
        consider(circle_contact(centre, radius, obstacle.nearest_to(centre)), true);
    }
    return deepest;
}

}  // namespace kickabout
