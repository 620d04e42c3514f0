#include "server/ops/store/database.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include "server/ops/store/schema.hpp"
#include "server/ops/store/sql.hpp"

namespace kickabout {
namespace {

constexpr int busy_wait_ms = 2000;  // for a backup, or another server in the same folder

}  // namespace

Database::Database(std::filesystem::path file) : file_(std::move(file)) {
    try {
        opened(INT32_MAX);
    } catch (const SQLite::Exception& error) {
        connection_.reset();
        if (error.getErrorCode() != SQLITE_NOTADB && error.getErrorCode() != SQLITE_CORRUPT &&
            error.getErrorCode() != SQLITE_ERROR)
            return;
        throw std::runtime_error(
            fmt::format("{}: {}; restore it from a backup, or move it away", file_.string(), error.what()));
    }
}

Database::~Database() = default;

SQLite::Database& Database::opened(int oldest_schema) {
    if (!connection_) {
        connection_ =
            std::make_unique<SQLite::Database>(std::filesystem::absolute(file_).string(),
                                               SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, busy_wait_ms);
        // The default journal, not WAL, with which even reading needs a disk that can be written.
        connection_->exec("PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA");
    }
    if (schema_version(*connection_) < oldest_schema) migrate(*connection_);
    return *connection_;
}

void Database::transact(const std::function<void(SQLite::Database&)>& work, int oldest_schema) {
    const std::lock_guard lock(mutex_);
    if (depth_ > 0) return work(*connection_);
    const std::unique_ptr<int, void (*)(int*)> inside(&++depth_, [](int* depth) { --*depth; });
    try {
        SQLite::Transaction transaction(opened(oldest_schema));
        work(*connection_);
        transaction.commit();
    } catch (const SQLite::Exception& error) {
        // A file that was opened read-only stays so until it is opened again.
        connection_.reset();
        throw std::runtime_error(fmt::format("{}: {}", file_.string(), error.what()));
    }
}

int Database::number(const std::string& sql) {
    int found = 0;
    transact([&](SQLite::Database& database) { found = database.execAndGet(sql).getInt(); });
    return found;
}

void copy_database(const std::filesystem::path& from, const std::filesystem::path& to) try {
    // Opened for writing so that it can recover from a crash.
    SQLite::Database database(std::filesystem::absolute(from).string(), SQLite::OPEN_READWRITE,
                              5 * busy_wait_ms);
    copy_into(database, std::filesystem::absolute(to).string());
} catch (const SQLite::Exception& error) {
    throw std::runtime_error(fmt::format("{}: {}", from.string(), error.what()));
}

}  // namespace kickabout
