#pragma once

#include <SQLiteCpp/Database.h>

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>

#include "shared/system/clock.hpp"

namespace kickabout {

// The server's SQLite file. Each call waits for the disk, so none belongs on the tick thread. Safe from any
// thread.
class Database {
public:
    // Throws for a file that is damaged or from a newer version, but not for one that is locked, or on a disk
    // that is full or read-only: that may pass, and each call tries again.
    explicit Database(std::filesystem::path file);
    ~Database();

    // A transaction, which is on the disk if this returns. One inside another is part of it. The tables are
    // brought up to date first, unless `work` can do with the version that they have. Throws a
    // std::runtime_error that names the file.
    void transact(const std::function<void(SQLite::Database&)>& work, int oldest_schema = INT32_MAX);

    // The one that a statement gives, in a transaction.
    int number(const std::string& sql);

private:
    SQLite::Database& opened(int oldest_schema);

    const std::filesystem::path file_;
    std::recursive_mutex mutex_;
    std::unique_ptr<SQLite::Database> connection_;
    int depth_ = 0;
};

// A whole copy as of one moment, even while a server writes. It upgrades nothing. Throws a
// std::runtime_error.
void copy_database(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace kickabout
