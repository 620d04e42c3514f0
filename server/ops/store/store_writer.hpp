#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <thread>

#include "server/ops/store/store.hpp"
#include "shared/system/clock.hpp"

namespace kickabout {

// Puts events in the store, on a thread of its own. What can't be stored is held, and tried again until it
// can.
class StoreWriter {
public:
    struct Limits {
        std::size_t max_held = 20'000;
        Duration retry_after = std::chrono::seconds(1);
    };

    explicit StoreWriter(Store& store) : StoreWriter(store, Limits{}) {}
    StoreWriter(Store& store, Limits limits);

    // Neither waits for the disk.
    void consume(const ServerEvent& event);
    void add(std::function<void()> write) { hold({std::move(write)}); }
    // Makes a last try, as the destructor does. Whatever is still held is lost.
    void finish();

    // These count results.
    std::int64_t stored() const { return stored_; }
    std::int64_t held() const { return held_; }
    std::int64_t lost() const { return lost_; }
    // Why the last try failed, or nothing.
    std::string trouble() const;

private:
    struct Job {
        std::function<void()> write;
        bool is_result = false;
    };

    void hold(Job job);
    void work(const std::stop_token& stop);
    // Returns why not, or nothing.
    std::string write(const std::vector<Job>& batch);

    Store& store_;
    const Limits limits_;
    std::atomic<std::int64_t> stored_ = 0, held_ = 0, lost_ = 0;
    Time next_warning_;
    mutable std::mutex mutex_;
    std::condition_variable_any added_;
    std::deque<Job> jobs_;
    std::string trouble_;
    std::jthread thread_;
};

}  // namespace kickabout
