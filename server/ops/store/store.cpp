#include "server/ops/store/store.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include "server/ops/store/schema.hpp"

namespace kickabout {
namespace {

constexpr int busy_wait_ms = 2000;  // for a backup, or another server in the same folder

}  // namespace

Store::Store(std::filesystem::path file, StoreLimits limits) : file_(std::move(file)), limits_(limits) {
    try {
        opened();
    } catch (const SQLite::Exception& error) {
        if (error.getErrorCode() != SQLITE_NOTADB && error.getErrorCode() != SQLITE_CORRUPT &&
            error.getErrorCode() != SQLITE_ERROR)
            return;
        throw std::runtime_error(
            fmt::format("{}: {}; restore it from a backup, or move it away", file_.string(), error.what()));
    }
}

Store::~Store() = default;

SQLite::Database& Store::opened() {
    if (database_) return *database_;
    auto database =
        std::make_unique<SQLite::Database>(std::filesystem::absolute(file_).string(),
                                           SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, busy_wait_ms);
    // The default journal, not WAL, with which even reading needs a disk that can be written.
    database->exec("PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA");
    migrate(*database);
    database_ = std::move(database);
    return *database_;
}

void Store::transact(const std::function<void(SQLite::Database&)>& work) {
    const std::lock_guard lock(mutex_);
    try {
        SQLite::Transaction transaction(opened());
        work(*database_);
        transaction.commit();
    } catch (const SQLite::Exception& error) {
        // A file that was opened read-only stays so until it is opened again.
        database_.reset();
        throw std::runtime_error(fmt::format("{}: {}", file_.string(), error.what()));
    }
}

}  // namespace kickabout
