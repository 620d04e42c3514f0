#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace kickabout {

// The thread on which recorders pack and write, with a bound on the memory that waits for it.
// It finishes its jobs before it ends.
class WriteQueue {
public:
    explicit WriteQueue(std::size_t max_waiting_bytes = 64 << 20);

    // Returns false if it would pass the bound. `job` must not throw.
    bool try_add(std::size_t bytes, std::function<void()> job);

private:
    struct Job {
        std::size_t bytes;
        std::function<void()> run;
    };

    void work(const std::stop_token& stop);

    std::size_t free_bytes_;
    std::mutex mutex_;
    std::condition_variable_any added_;
    std::deque<Job> jobs_;
    std::jthread thread_;
};

}  // namespace kickabout
