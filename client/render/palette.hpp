#pragma once

#include <array>

#include "shared/formats/pixels.hpp"

// The colours of assets/source/palette.py that the game also draws with.
namespace kickabout::palette {

constexpr Rgba ink{0x24, 0x1a, 0x3d}, night{0x35, 0x30, 0x6b}, slate{0x5d, 0x63, 0x99},
    mist{0xb9, 0xc4, 0xe8};
constexpr Rgba cream{0xff, 0xf6, 0xe0}, white{};
constexpr Rgba red{0xef, 0x40, 0x56}, orange{0xff, 0x8c, 0x3b}, yellow{0xff, 0xd2, 0x3f},
    lime{0x8f, 0xdc, 0x4a};
constexpr Rgba green{0x35, 0xb5, 0x58}, teal{0x2f, 0xd0, 0xc5}, sky{0x6c, 0xc8, 0xff}, blue{0x2f, 0x6f, 0xe4};
constexpr Rgba navy{0x22, 0x35, 0x7f}, violet{0x8d, 0x5b, 0xe0}, pink{0xff, 0x8f, 0xb8};

constexpr Rgba of_seat(int seat) {
    constexpr std::array colours{red, green, blue, yellow, violet, orange, teal, pink};
    return colours[seat % colours.size()];
}

constexpr Rgba faded(Rgba colour, double opacity) {
    colour.a = static_cast<std::uint8_t>(colour.a * (opacity < 0 ? 0 : opacity > 1 ? 1 : opacity));
    return colour;
}

}  // namespace kickabout::palette
