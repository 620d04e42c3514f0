#include "server/ops/store/visitors.hpp"

#include "server/ops/store/sql.hpp"
#include "shared/net/keys.hpp"

namespace kickabout {

void Visitors::note(const Identity& who, WallTime now) {
    database_.transact([&](SQLite::Database& database) {
        for (const std::string& name : who.names) {
            prepare_sql(database, "REPLACE INTO visitors VALUES (?, ?, ?, ?)", name, key_to_text(who.key),
                        who.host, unix_seconds(now))
                .exec();
        }
        prepare_sql(database, "DELETE FROM visitors WHERE seen < ?", unix_seconds(now - kept_for)).exec();
        const int surplus = database.execAndGet("SELECT count(*) FROM visitors").getInt() - limit_;
        if (surplus > 0)
            prepare_sql(
                database,
                "DELETE FROM visitors WHERE rowid IN (SELECT rowid FROM visitors ORDER BY rowid LIMIT ?)",
                surplus)
                .exec();
    });
}

std::vector<StoredVisitor> Visitors::recent(WallTime now) {
    std::vector<StoredVisitor> found;
    database_.transact([&](SQLite::Database& database) {
        auto row = prepare_sql(
            database, "SELECT name, key, address, seen FROM visitors WHERE seen >= ? ORDER BY rowid DESC",
            unix_seconds(now - kept_for));
        while (row.executeStep()) {
            found.push_back(row.getColumns<StoredVisitor, 3>());
            found.back().seen = wall_time_in(row.getColumn(3));
        }
    });
    return found;
}

}  // namespace kickabout
