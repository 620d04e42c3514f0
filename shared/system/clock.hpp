#pragma once

#include <chrono>

namespace kickabout {

// Sessions, lobbies and rooms are handed their time, so that a test can run them faster than this clock.
using Clock = std::chrono::steady_clock;
using Time = Clock::time_point;
using Duration = Clock::duration;

// A time that is stored outlives the process, so it can't be on the steady clock.
using WallTime = std::chrono::sys_seconds;

inline WallTime wall_time_now() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

constexpr Duration tick_length = Duration(std::chrono::seconds(1)) / 60;

constexpr double to_seconds(Duration duration) {
    return std::chrono::duration<double>(duration).count();
}

constexpr double to_ms(Duration duration) {
    return 1000 * to_seconds(duration);
}

constexpr int whole_ms_above(Duration duration) {
    return static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(duration).count());
}

constexpr Duration from_ms(double ms) {
    return std::chrono::duration_cast<Duration>(std::chrono::duration<double, std::milli>(ms));
}

}  // namespace kickabout
