#pragma once

#include <cstdint>

#include "shared/sim/fixed.hpp"

namespace kickabout {

// The game has its own generator because the standard distributions differ between libraries, and the
// standard engines don't fit a snapshot.
struct Random {
    std::uint32_t state = 0;

    constexpr std::uint32_t next() {
        std::uint32_t mixed = state += 0x9e3779b9U;
        mixed = (mixed ^ (mixed >> 16)) * 0x85ebca6bU;
        mixed = (mixed ^ (mixed >> 13)) * 0xc2b2ae35U;
        return mixed ^ (mixed >> 16);
    }
    // Both ends are included.
    constexpr int between(int low, int high) {
        return low + static_cast<int>(next() % static_cast<std::uint32_t>(high - low + 1));
    }
    constexpr Fixed between(Fixed low, Fixed high) {
        return low + (high - low) * Fixed::from_raw(next() % (Fixed::one + 1));
    }
    constexpr bool chance(int percent) { return between(0, 99) < percent; }

    friend constexpr bool operator==(Random, Random) = default;
};

}  // namespace kickabout
