#pragma once

#include <optional>

#include "shared/sim/level.hpp"

// Collision queries against a level. Each looks only at the tiles near the shape.
namespace kickabout {

enum class OneWay { blocks, ignored };

// How much of `distance` the box can travel along `axis` before it is flush with something solid.
Fixed sweep(const Level& level, const Box& box, Axis axis, Fixed distance, OneWay one_way = OneWay::blocks);

bool touches(const Level& level, const Box& box, Tile tile);

struct Contact {
    Vec2 normal;  // out of the surface, of length 1
    Fixed depth;
    bool obstacle = false;
};

// A circle's overlap with a point, if any. Dead centre counts as resting on top.
std::optional<Contact> circle_contact(Vec2 centre, Fixed radius, Vec2 point);

// The circle's deepest overlap. One-way tiles count when `came_from` was clear above them.
std::optional<Contact> deepest_contact(const Level& level, Vec2 centre, Fixed radius, Vec2 came_from);

}  // namespace kickabout
