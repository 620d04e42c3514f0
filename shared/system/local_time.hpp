#pragma once

#include <cstdint>
#include <ctime>
#include <mutex>

namespace kickabout {

// Gives the time on this machine's calendar. Each system has its own safe form of localtime, so this uses a
// lock instead.
inline std::tm local_time(std::int64_t unix_ms) {
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    const std::time_t seconds = unix_ms / 1000;
    const std::tm* found = std::localtime(&seconds);
    return found ? *found : std::tm{.tm_mday = 1, .tm_year = 70};
}

}  // namespace kickabout
