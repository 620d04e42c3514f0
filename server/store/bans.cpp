#include "server/store/bans.hpp"

#include <fmt/format.h>

#include "server/store/sql.hpp"

namespace kickabout {

std::int64_t Bans::add(const StoredBan& ban, WallTime now) {
    std::int64_t number = 0;
    database_.transact([&](SQLite::Database& database) {
        prepare_sql(database,
                    "DELETE FROM bans WHERE number IN (SELECT number FROM bans WHERE until <= ? "
                    "ORDER BY until LIMIT max(0, (SELECT count(*) FROM bans) + 1 - ?))",
                    unix_seconds(now), limit_)
            .exec();
        if (database.execAndGet("SELECT count(*) FROM bans").getInt() >= limit_)
            throw std::runtime_error(fmt::format("there are already {} bans; lift some first", limit_));
        insert(database, "INSERT INTO bans", ban);
        number = database.getLastInsertRowid();
        if (!ban.key.empty()) database.exec("UPDATE league SET link_number = link_number + 1");
    });
    return number;
}

void Bans::remove(std::int64_t number) {
    database_.transact([&](SQLite::Database& database) {
        prepare_sql(database, "DELETE FROM bans WHERE number = ?", number).exec();
    });
}

std::vector<StoredBan> Bans::in_force(WallTime now) {
    // The first schema will do, so that bans hold even while a full or read-only disk puts off an upgrade.
    constexpr int first_schema = 1;
    std::vector<StoredBan> found;
    database_.transact(
        [&](SQLite::Database& database) {
            found = select_all<StoredBan>(
                database, "FROM bans WHERE until IS NULL OR until > ? ORDER BY number", unix_seconds(now));
        },
        first_schema);
    return found;
}

}  // namespace kickabout
