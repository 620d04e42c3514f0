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
    // `capacity` bounds the total cost of unfinished jobs, in any unit: jobs, or the bytes that they hold.
    explicit Worker(std::size_t capacity);

    // Returns false if there is no room for it. `job` must not throw.
    bool try_add(std::function<void()> job, std::size_t cost = 1);

private:
    struct Job {
        std::function<void()> run;
        std::size_t cost;
    };

    void work(const std::stop_token& stop);

    std::size_t free_capacity_;
    std::mutex mutex_;
    std::condition_variable_any added_;
    std::deque<Job> jobs_;
    std::jthread thread_;
};

}  // namespace kickabout
