#include "shared/replay/write_queue.hpp"

namespace kickabout {

WriteQueue::WriteQueue(std::size_t max_waiting_bytes)
    : free_bytes_(max_waiting_bytes), thread_([this](const std::stop_token& stop) { work(stop); }) {}

bool WriteQueue::try_add(std::size_t bytes, std::function<void()> job) {
    const std::lock_guard lock(mutex_);
    if (bytes > free_bytes_) return false;
    free_bytes_ -= bytes;
    jobs_.push_back({bytes, std::move(job)});
    added_.notify_one();
    return true;
}

void WriteQueue::work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (added_.wait(lock, stop, [this] { return !jobs_.empty(); })) {
        Job job = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();
        job.run();
        job.run = nullptr;
        lock.lock();
        free_bytes_ += job.bytes;
    }
}

}  // namespace kickabout
