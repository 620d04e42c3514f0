#pragma once

#include <chrono>

namespace kickabout {

// Only the programs' main loops read the clock. All other code is handed its time.
using Clock = std::chrono::steady_clock;
using Time = Clock::time_point;
using Duration = Clock::duration;

constexpr Duration tick_length = Duration(std::chrono::seconds(1)) / 60;

constexpr double to_seconds(Duration duration) {
    return std::chrono::duration<double>(duration).count();
}

constexpr double to_ms(Duration duration) {
    return 1000 * to_seconds(duration);
}

constexpr Duration from_ms(double ms) {
    return std::chrono::duration_cast<Duration>(std::chrono::duration<double, std::milli>(ms));
}

}  // namespace kickabout
