#pragma once

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>

#include "server/ops/store/database.hpp"

// For the store's own source files only.

namespace kickabout {

template <class... Values>
SQLite::Statement prepare_sql(SQLite::Database& database, const char* sql, const Values&... values) {
    SQLite::Statement statement(database, sql);
    SQLite::bind(statement, values...);
    return statement;
}

inline void copy_into(SQLite::Database& database, const std::string& new_file) {
    prepare_sql(database, "VACUUM INTO ?", new_file).exec();
}

inline std::int64_t unix_seconds(WallTime time) {
    return time.time_since_epoch().count();
}

inline WallTime wall_time_in(const SQLite::Column& column) {
    return WallTime(std::chrono::seconds(column.getInt64()));
}

}  // namespace kickabout
