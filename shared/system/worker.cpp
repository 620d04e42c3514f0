#include "shared/system/worker.hpp"

namespace kickabout {

Worker::Worker(std::size_t capacity)
    : free_capacity_(capacity), thread_([this](const std::stop_token& stop) { work(stop); }) {}

bool Worker::try_add(std::function<void()> job, std::size_t cost) {
    const std::lock_guard lock(mutex_);
    if (cost > free_capacity_) return false;
    free_capacity_ -= cost;
    jobs_.push_back({std::move(job), cost});
    added_.notify_one();
    return true;
}

void Worker::work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (added_.wait(lock, stop, [this] { return !jobs_.empty(); })) {
        Job job = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();
        job.run();
        job.run = nullptr;  // what it holds may be slow to close
        lock.lock();
        free_capacity_ += job.cost;
    }
}

}  // namespace kickabout
