#pragma once

#include <algorithm>
#include <optional>

#include "shared/sim/random.hpp"
#include "shared/system/clock.hpp"

namespace kickabout {

struct LinkFaults {
    double lag_ms = 0;        // added to the round trip
    double jitter_ms = 0;     // more or less, each way
    double loss_percent = 0;  // each way

    bool any() const { return lag_ms > 0 || jitter_ms > 0 || loss_percent > 0; }
    // Long enough for a goodbye to cross the link.
    Duration time_to_leave() const { return from_ms(500 + lag_ms + 2 * jitter_ms); }

    // How long one datagram takes one way, or nothing if it is lost.
    std::optional<Duration> draw_delay(Random& random) const {
        const auto share = [&] { return random.next() / 0x1p32; };
        if (share() * 100 < loss_percent) return std::nullopt;
        return from_ms(std::max(0.0, lag_ms / 2 + (2 * share() - 1) * jitter_ms));
    }
};

}  // namespace kickabout
