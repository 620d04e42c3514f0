#pragma once

#include <algorithm>

#include "shared/sim/fixed.hpp"

namespace kickabout {

enum class Axis { x, y };

constexpr Axis other(Axis axis) {
    return axis == Axis::x ? Axis::y : Axis::x;
}

// A position in world pixels, or a velocity in pixels a tick. y grows downward.
struct Vec2 {
    Fixed x, y;

    constexpr Fixed& operator[](Axis axis) { return axis == Axis::x ? x : y; }
    constexpr Fixed operator[](Axis axis) const { return axis == Axis::x ? x : y; }

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, Fixed b) { return {a.x * b, a.y * b}; }
    friend constexpr Vec2 operator/(Vec2 a, Fixed b) { return {a.x / b, a.y / b}; }
    friend constexpr Vec2 operator/(Vec2 a, int b) { return {a.x / b, a.y / b}; }
    constexpr Vec2& operator+=(Vec2 b) { return *this = *this + b; }
    constexpr Vec2& operator-=(Vec2 b) { return *this = *this - b; }
};

constexpr Fixed dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

// Overflows past about 30,000 px: measure between two positions with `within` first.
inline Fixed length(Vec2 v) {
    return hypot(v.x, v.y);
}

inline bool within(Vec2 offset, Fixed distance) {
    return abs(offset.x) < distance && abs(offset.y) < distance && length(offset) < distance;
}

inline Vec2 limited(Vec2 v, Fixed max_length) {
    if (abs(v.x) + abs(v.y) <= max_length) return v;
    // `length` can't measure across the largest levels, and only the direction is wanted.
    while (abs(v.x) + abs(v.y) > 30'000) v = v / 2;
    const Fixed size = length(v);
    return size > max_length ? v * max_length / size : v;
}

// A box holds `min` and stops short of `max`, so boxes that are flush do not overlap.
struct Box {
    Vec2 min, max;

    constexpr Vec2 size() const { return max - min; }
    constexpr Vec2 centre() const { return (min + max) / 2; }
    constexpr Vec2 bottom_centre() const { return {centre().x, max.y}; }
    constexpr Box grown(Fixed by) const { return {min - Vec2{by, by}, max + Vec2{by, by}}; }

    constexpr bool contains(Vec2 point) const {
        return point.x >= min.x && point.x < max.x && point.y >= min.y && point.y < max.y;
    }
    constexpr Fixed overlap(const Box& box, Axis axis) const {
        return std::min(max[axis] - box.min[axis], box.max[axis] - min[axis]);
    }
    constexpr bool overlaps(const Box& box) const {
        return overlap(box, Axis::x) > 0 && overlap(box, Axis::y) > 0;
    }
    constexpr Vec2 nearest_to(Vec2 point) const {
        return {std::max(min.x, std::min(point.x, max.x)), std::max(min.y, std::min(point.y, max.y))};
    }

    friend constexpr bool operator==(const Box&, const Box&) = default;
};

}  // namespace kickabout
