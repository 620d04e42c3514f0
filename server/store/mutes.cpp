#include "server/store/mutes.hpp"

#include <fmt/format.h>

#include "server/store/sql.hpp"

namespace kickabout {

void Mutes::put(const StoredMute& mute, WallTime now) {
    database_.transact([&](SQLite::Database& database) {
        insert(database, "REPLACE INTO mutes", mute);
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
    return select_all<StoredMute>(database_, "FROM mutes WHERE until IS NULL OR until > ?",
                                  unix_seconds(now));
}

}  // namespace kickabout
