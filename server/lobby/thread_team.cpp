#include "server/lobby/thread_team.hpp"

namespace kickabout {

ThreadTeam::ThreadTeam(int threads) {
    while (std::ssize(helpers_) < threads - 1) helpers_.emplace_back([this] { help(); });
}

ThreadTeam::~ThreadTeam() {
    std::unique_lock lock(mutex_);
    ending_ = true;
    lock.unlock();
    called_.notify_all();
    for (std::thread& helper : helpers_) helper.join();
}

void ThreadTeam::run(std::size_t count, const std::function<void(std::size_t)>& job) {
    std::unique_lock lock(mutex_);
    job_ = &job;
    count_ = count;
    next_ = 0;
    lock.unlock();
    called_.notify_all();
    take_jobs();
    // Only for those who have begun, so that a helper who is slow to wake holds nothing up.
    lock.lock();
    finished_.wait(lock, [this] { return helping_ == 0; });
    job_ = nullptr;
}

void ThreadTeam::help() {
    std::unique_lock lock(mutex_);
    for (;;) {
        called_.wait(lock, [this] { return ending_ || (job_ && next_ < count_); });
        if (ending_) return;
        ++helping_;
        lock.unlock();
        take_jobs();
        lock.lock();
        if (--helping_ == 0) finished_.notify_one();
    }
}

void ThreadTeam::take_jobs() {
    for (std::size_t index = next_++; index < count_; index = next_++) (*job_)(index);
}

}  // namespace kickabout
