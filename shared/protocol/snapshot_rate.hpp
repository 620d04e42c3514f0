#pragma once

#include "shared/protocol/messages.hpp"

namespace kickabout {

// A large world goes out less often, so that none costs much over 20 kB/s. The client knows the rule, so that
// it does not take the gaps for loss.
inline int ticks_until_next(const Snapshot& snapshot) {
    constexpr int bytes_a_tick = 340;
    return 1 + static_cast<int>(snapshot.world.size()) / bytes_a_tick;
}

}  // namespace kickabout
