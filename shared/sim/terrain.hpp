#pragma once

#include <optional>

#include "shared/sim/level.hpp"

// These collision queries look only at the level's tiles near the shape.
namespace kickabout {

enum class OneWay { blocks, ignored };

// Returns how much of `distance` the box can travel along `axis` before it is flush with something solid.
Fixed sweep(const Level& level, const Box& box, Axis axis, Fixed distance, OneWay one_way = OneWay::blocks);

bool touches(const Level& level, const Box& box, Tile tile);

struct Contact {
    Vec2 normal;  // This points out of the surface, and has length 1.
    Fixed depth;
    bool obstacle = false;
};

// Returns a circle's overlap with a point, if any. Dead centre counts as resting on top.
std::optional<Contact> circle_contact(Vec2 centre, Fixed radius, Vec2 point);

// Returns the circle's deepest overlap. One-way tiles count when `came_from` was clear above them.
std::optional<Contact> deepest_contact(const Level& level, Vec2 centre, Fixed radius, Vec2 came_from);

}  // namespace kickabout
