#pragma once

#include <array>
#include <cstdint>

namespace kickabout {

enum class Phase : std::uint8_t { warmup, countdown, play, goal, over, last = over };

constexpr const char* name_of(Phase phase) {
    constexpr std::array names{"warmup", "countdown", "play", "goal", "over"};
    return names[static_cast<std::size_t>(phase)];
}

}  // namespace kickabout
