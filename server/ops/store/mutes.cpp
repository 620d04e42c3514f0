#include "server/ops/store/mutes.hpp"

#include <fmt/format.h>

#include "server/ops/store/sql.hpp"

namespace kickabout {

void Mutes::put(const StoredMute& mute, WallTime now) {
    database_.transact([&](SQLite::Database& database) {
        auto insert =
            prepare_sql(database, "REPLACE INTO mutes VALUES (?, ?, ?, ?)", mute.key, mute.name, mute.reason);
        if (mute.until) insert.bind(4, unix_seconds(*mute.until));
        insert.exec();
        prepare_sql(database,
                    "DELETE FROM mutes WHERE key IN (SELECT key FROM mutes WHERE until <= ? "
                    "ORDER BY until LIMIT max(0, (SELECT count(*) FROM mutes) - ?))",
                    unix_seconds(now), limit_)
            .exec();
        if (database_.number("SELECT count(*) FROM mutes") > limit_)
            throw std::runtime_error(fmt::format("there are already {} mutes; lift some first", limit_));
    });
}

void Mutes::remove(const std::string& key) {
    database_.transact([&](SQLite::Database& database) {
        prepare_sql(database, "DELETE FROM mutes WHERE key = ?", key).exec();
    });
}

std::vector<StoredMute> Mutes::in_force(WallTime now) {
    std::vector<StoredMute> found;
    database_.transact([&](SQLite::Database& database) {
        auto row = prepare_sql(database,
                               "SELECT key, name, reason, until FROM mutes WHERE until IS NULL OR until > ?",
                               unix_seconds(now));
        while (row.executeStep()) {
            found.push_back(row.getColumns<StoredMute, 3>());
            if (!row.isColumnNull(3)) found.back().until = wall_time_in(row.getColumn(3));
        }
    });
    return found;
}

}  // namespace kickabout
