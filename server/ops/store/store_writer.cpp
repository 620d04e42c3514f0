#include "server/ops/store/store_writer.hpp"

#include <fmt/format.h>

#include <utility>

#include "shared/system/log.hpp"

namespace kickabout {
namespace {

constexpr std::size_t max_jobs_per_transaction = 500;

}  // namespace

StoreWriter::StoreWriter(Store& store, Limits limits)
    : store_(store), limits_(limits), thread_([this](const std::stop_token& stop) { work(stop); }) {}

void StoreWriter::consume(const ServerEvent& event) {
    const WallTime now = wall_time_now();
    const auto note = [&](const Identity& who) { add([this, who, now] { store_.visitors.note(who, now); }); };
    if (const auto* joined = std::get_if<PlayerJoined>(&event)) note(joined->who);
    if (const auto* left = std::get_if<PlayerLeft>(&event)) note(left->who);
    if (const auto* act = std::get_if<Act>(&event))
        add([this, copy = *act, now] { store_.acts.add(copy, now); });
    if (const auto* change = std::get_if<CupChanged>(&event))
        add([this, copy = *change] { store_.change_cup(copy); });
    if (const auto* result = std::get_if<MatchResult>(&event))
        hold({[this, copy = *result, now] { store_.add_result(copy, now); }, true});
}

// Half of the room is kept for results, so that comings and goings can't crowd them out.
void StoreWriter::hold(Job job) {
    const std::lock_guard lock(mutex_);
    const bool fits = jobs_.size() < (job.is_result ? limits_.max_held : limits_.max_held / 2);
    (fits ? held_ : lost_) += job.is_result;
    if (fits) jobs_.push_back(std::move(job));
    added_.notify_one();
}

void StoreWriter::finish() {
    thread_ = {};
}

std::string StoreWriter::trouble() const {
    const std::lock_guard lock(mutex_);
    return trouble_;
}

void StoreWriter::work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (added_.wait(lock, stop, [this] { return !jobs_.empty(); })) {
        const bool is_last_try = stop.stop_requested();
        const std::vector<Job> batch(jobs_.begin(),
                                     jobs_.begin() + std::min(jobs_.size(), max_jobs_per_transaction));
        lock.unlock();
        std::string failure = write(batch);
        lock.lock();
        trouble_ = std::move(failure);
        if (trouble_.empty()) {
            jobs_.erase(jobs_.begin(), jobs_.begin() + std::ssize(batch));
        } else if (is_last_try) {
            break;
        } else {
            added_.wait_for(lock, stop, limits_.retry_after, [] { return false; });
        }
    }
    lost_ += held_.exchange(0);
}

std::string StoreWriter::write(const std::vector<Job>& batch) try {
    store_.database.transact([&](SQLite::Database&) {
        for (const Job& job : batch) job.write();
    });
    const auto results = std::ranges::count(batch, true, &Job::is_result);
    stored_ += results;
    held_ -= results;
    return {};
} catch (const std::exception& error) {
    if (Clock::now() >= next_warning_) {
        next_warning_ = Clock::now() + std::chrono::minutes(10);
        log_warning(
            fmt::format("play goes on, but results are not being stored; they are held and tried again: {}",
                        error.what()));
    }
    return error.what();
}

}  // namespace kickabout
