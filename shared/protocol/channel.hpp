#pragma once

#include <cstdint>

namespace kickabout {

enum class Channel : std::uint8_t {
    control,  // It is reliable and in order.
    state,    // It may be lost or overtaken, and never waits for anything.
    last = state
};

}  // namespace kickabout
