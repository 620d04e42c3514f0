#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace kickabout {

// Shares a batch of jobs between the caller and threads that sleep from one batch to the next.
class ThreadTeam {
public:
    // The caller is one of `threads`.
    explicit ThreadTeam(int threads);
    ThreadTeam(const ThreadTeam&) = delete;
    ~ThreadTeam();

    // Returns once `job` has been called with each number below `count`. It must not throw.
    void run(std::size_t count, const std::function<void(std::size_t)>& job);

private:
    void help();
    void take_jobs();

    std::mutex mutex_;
    std::condition_variable called_, finished_;
    const std::function<void(std::size_t)>* job_ = nullptr;  // while there is a batch to join
    std::size_t count_ = 0;
    std::atomic<std::size_t> next_ = 0;
    int helping_ = 0;
    bool ending_ = false;
    std::vector<std::thread> helpers_;
};

}  // namespace kickabout
