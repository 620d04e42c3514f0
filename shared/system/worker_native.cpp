#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "shared/system/worker.hpp"

namespace kickabout {

struct Worker::Queue {
    struct Job {
        std::function<void()> run;
        std::size_t cost;
    };

    explicit Queue(std::size_t capacity)
        : free_capacity(capacity), thread([this](const std::stop_token& stop) { work(stop); }) {}

    void work(const std::stop_token& stop) {
        std::unique_lock lock(mutex);
        while (added.wait(lock, stop, [this] { return !jobs.empty(); })) {
            Job job = std::move(jobs.front());
            jobs.pop_front();
            lock.unlock();
            job.run();
            job.run = nullptr;  // What the job holds may be slow to close.
            lock.lock();
            free_capacity += job.cost;
        }
    }

    std::size_t free_capacity;
    std::mutex mutex;
    std::condition_variable_any added;
    std::deque<Job> jobs;
    std::jthread thread;
};

Worker::Worker(std::size_t capacity) : queue_(std::make_unique<Queue>(capacity)) {}

Worker::~Worker() = default;

bool Worker::try_add(std::function<void()> job, std::size_t cost) {
    const std::lock_guard lock(queue_->mutex);
    if (cost > queue_->free_capacity) return false;
    queue_->free_capacity -= cost;
    queue_->jobs.push_back({std::move(job), cost});
    queue_->added.notify_one();
    return true;
}

}  // namespace kickabout
