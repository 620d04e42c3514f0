#pragma once

#include <functional>
#include <memory>

namespace kickabout {

// A thread for slow jobs, so that the tick never waits for one. It finishes them before it ends. A browser
// has no threads, and no disk to wait for, so there each job is done at once.
class Worker {
public:
    // `capacity` bounds the total cost of unfinished jobs, in any unit: jobs, or the bytes that they hold.
    explicit Worker(std::size_t capacity);
    ~Worker();

    // Returns false if there is no room for it. `job` must not throw.
    bool try_add(std::function<void()> job, std::size_t cost = 1);

private:
    struct Queue;
    std::unique_ptr<Queue> queue_;
};

}  // namespace kickabout
