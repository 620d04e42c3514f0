#pragma once

#include <algorithm>

#include "client/frame/point.hpp"
#include "shared/formats/pixels.hpp"

namespace kickabout {

using Rect = MapRect;

constexpr Rect centred_on(Point centre, double width, double height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
}

constexpr Point centre_of(const Rect& rect) {
    return {rect.x + rect.width / 2, rect.y + rect.height / 2};
}

constexpr bool overlap(const Rect& a, const Rect& b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

inline Rect rect_of(const Box& box) {
    return {box.min.x.to_double(), box.min.y.to_double(), box.size().x.to_double(), box.size().y.to_double()};
}

// What part of some space fills the window, and how large.
struct View {
    Rect visible;
    double scale = 1;  // pixels to a unit

    Point to_pixels(Point point) const { return (point - Point{visible.x, visible.y}) * scale; }
    Point from_pixels(Point pixel) const { return pixel * (1 / scale) + Point{visible.x, visible.y}; }
    // Moves the view by whole pixels, so that nothing changes size.
    View moved(Point offset) const {
        return {{visible.x + std::round(offset.x * scale) / scale,
                 visible.y + std::round(offset.y * scale) / scale, visible.width, visible.height},
                scale};
    }
    // Use this for what moves, which would otherwise change size by a pixel as its edges are rounded.
    Rect in_whole_pixels(const Rect& rect) const {
        return {rect.x, rect.y, std::round(rect.width * scale) / scale,
                std::round(rect.height * scale) / scale};
    }
};

// Returns the view for text and panels. It starts at the top left and is at least 1100 by 720 units, unless
// `least_scale` leaves fewer.
inline View interface_view(PixelSize window, double least_scale = 0) {
    const double scale = std::max(least_scale, std::min(window.width / 1100.0, window.height / 720.0));
    return {{0, 0, window.width / scale, window.height / scale}, scale};
}

// Shows at least `frame` of a level, around `focus` but never past an edge that it could stop at. A level
// narrower than the window is centred, and a lower one stands on its bottom edge.
inline View camera_view(PixelSize window, Point level, Point frame, Point focus) {
    // Any closer, and the bodies in a tiny level would need textures of gigabytes.
    constexpr Point closest{320, 180};
    frame = {std::max(closest.x, std::min(frame.x, level.x)),
             std::max(closest.y, std::min(frame.y, level.y))};
    const double scale = std::min(window.width / frame.x, window.height / frame.y);
    const Point size{window.width / scale, window.height / scale};
    const double x =
        size.x >= level.x ? (level.x - size.x) / 2 : std::clamp(focus.x - size.x / 2, 0.0, level.x - size.x);
    const double y =
        size.y >= level.y ? level.y - size.y : std::clamp(focus.y - size.y / 2, 0.0, level.y - size.y);
    // The view starts on a whole pixel, so that every tile keeps its size as the camera moves.
    return {{std::round(x * scale) / scale, std::round(y * scale) / scale, size.x, size.y}, scale};
}

}  // namespace kickabout
