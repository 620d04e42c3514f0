#pragma once

#include <cmath>

#include "shared/sim/geometry.hpp"

namespace kickabout {

// A place in the picture, where exactness no longer matters.
struct Point {
    double x = 0, y = 0;

    static Point from(Vec2 v) { return {v.x.to_double(), v.y.to_double()}; }
    double length() const { return std::hypot(x, y); }
    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point a, double b) { return {a.x * b, a.y * b}; }
};

}  // namespace kickabout
