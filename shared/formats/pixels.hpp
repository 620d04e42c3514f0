#pragma once

#include <cstdint>

namespace kickabout {

struct PixelPoint {
    int x = 0, y = 0;
    bool operator==(const PixelPoint&) const = default;
};

struct PixelSize {
    int width = 0, height = 0;
    bool operator==(const PixelSize&) const = default;
};

struct PixelRect {
    int x = 0, y = 0, width = 0, height = 0;
    bool operator==(const PixelRect&) const = default;
};

// Places on a map are in pixels too, but Tiled allows fractions.
struct MapPoint {
    double x = 0, y = 0;
    bool operator==(const MapPoint&) const = default;
};

struct MapRect {
    double x = 0, y = 0, width = 0, height = 0;
    bool operator==(const MapRect&) const = default;
};

// How a picture's colours combine with those behind it.
enum class Blend { normal, add, multiply };

// A colour is white by default, which as a tint changes nothing.
struct Rgba {
    std::uint8_t r = 255, g = 255, b = 255, a = 255;
    bool operator==(const Rgba&) const = default;
};

}  // namespace kickabout
