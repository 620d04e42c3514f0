#pragma once

#include <condition_variable>
#include <functional>
#include <thread>

#include "shared/system/clock.hpp"

namespace kickabout {

// Calls `step` after each `pause`, until it returns false or the thread is destroyed. It must not throw.
inline std::jthread repeat_every(Duration pause, std::function<bool()> step) {
    return std::jthread([pause, step = std::move(step)](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any stopped;
        do {
            stopped.wait_for(lock, stop, pause, [] { return false; });
        } while (!stop.stop_requested() && step());
    });
}

}  // namespace kickabout
