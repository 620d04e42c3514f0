#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "server/room/match_result.hpp"

namespace SQLite {
class Database;
}

namespace kickabout {

// Stored times outlive the process, so they can't be on the steady clock.
using WallTime = std::chrono::sys_seconds;

inline WallTime wall_time_now() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

struct StoredBan {
    std::int64_t number = 0;
    std::string name, key, address, reason;  // each may be empty
    std::optional<WallTime> until;
};

struct StoredMatch {
    WallTime ended;
    MatchResult result;
};

struct BestTime {
    std::string map, rules, name;
    int place = 0, ticks = 0;
    WallTime set;
};

struct StoreLimits {
    int bans = 10'000, matches = 50'000, times_per_course = 100;
};

// The server's database. Each call waits for the disk, so none belongs on the tick thread; a write that
// returns is on the disk. Safe from any thread. Failures throw a std::runtime_error that names the file.
class Store {
public:
    // Throws for a file that is damaged or from a newer version, but not for a disk that is full or
    // read-only: that may pass, and each call tries again.
    explicit Store(std::filesystem::path file, StoreLimits limits = {});
    ~Store();

    std::int64_t add_ban(const StoredBan& ban, WallTime now);  // returns its number
    void remove_ban(std::int64_t number);
    std::vector<StoredBan> bans(WallTime now);  // those in force

    void add_result(const MatchResult& result, WallTime now);
    std::vector<StoredMatch> recent_results(int count);  // newest first
    // The best `places` of each course, which is a map and its rules. An empty `map` means all of them.
    std::vector<BestTime> best_times(const std::string& map, int places);

private:
    // A transaction, which is committed if `work` returns.
    void transact(const std::function<void(SQLite::Database&)>& work);
    SQLite::Database& opened();

    const std::filesystem::path file_;
    const StoreLimits limits_;
    std::mutex mutex_;
    std::unique_ptr<SQLite::Database> database_;
};

}  // namespace kickabout
