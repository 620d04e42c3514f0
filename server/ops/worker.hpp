#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace kickabout {

// A thread for slow jobs, so that the tick never waits for one. It finishes them before it ends.
class Worker {
public:
    explicit Worker(std::size_t max_waiting);

    // Returns false if too many are waiting. `job` must not throw.
    bool try_add(std::function<void()> job);

private:
    void work(const std::stop_token& stop);

    const std::size_t max_waiting_;
    std::mutex mutex_;
    std::condition_variable_any added_;
    std::deque<std::function<void()>> jobs_;
    std::jthread thread_;
};

}  // namespace kickabout
