#pragma once

#include <cstdint>

namespace kickabout {

constexpr int ticks_per_second = 60;

// A tick wraps round, so order two ticks with `ticks_between`, never with `<`.
using Tick = std::uint32_t;

constexpr int ticks_between(Tick from, Tick to) {
    return static_cast<std::int32_t>(to - from);
}

// A tick's low bits: enough to name any tick within nine minutes of a known one.
using ShortTick = std::uint16_t;

constexpr ShortTick shorten(Tick tick) {
    return static_cast<ShortTick>(tick);
}

constexpr Tick expand(ShortTick tick, Tick nearby) {
    return nearby + static_cast<Tick>(static_cast<std::int16_t>(tick - shorten(nearby)));
}

constexpr int ticks_since(ShortTick then, Tick now) {
    return static_cast<ShortTick>(shorten(now) - then);
}

}  // namespace kickabout
