#include "server/store/visitors.hpp"

#include <fmt/format.h>

#include "server/store/sql.hpp"
#include "shared/net/keys.hpp"

namespace kickabout {
namespace {

void keep_latest_rows(SQLite::Database& database, const std::string& table, int limit) {
    const int surplus = database.execAndGet("SELECT count(*) FROM " + table).getInt() - limit;
    if (surplus > 0)
        database.exec(
            fmt::format("DELETE FROM {0} WHERE rowid IN (SELECT rowid FROM {0} ORDER BY rowid LIMIT {1})",
                        table, surplus));
}

}  // namespace

void Visitors::note(const Identity& who, WallTime now) {
    database_.transact([&](SQLite::Database& database) {
        note_key(who.key);
        for (const std::string& name : who.names)
            insert(database, "REPLACE INTO visitors",
                   StoredVisitor{name, key_to_text(who.key), who.is_behind_proxy ? "" : who.host, now});
        prepare_sql(database, "DELETE FROM visitors WHERE seen < ?", unix_seconds(now - kept_for)).exec();
        keep_latest_rows(database, "visitors", limit_);
    });
}

std::vector<StoredVisitor> Visitors::recent(WallTime now) {
    return select_all<StoredVisitor>(database_, "FROM visitors WHERE seen >= ? ORDER BY rowid DESC",
                                     unix_seconds(now - kept_for));
}

void Visitors::note_key(const PublicKey& key) {
    database_.transact([&](SQLite::Database& database) {
        prepare_sql(database,
                    "REPLACE INTO known_keys VALUES (?1, coalesce("
                    "(SELECT latest_ban FROM known_keys WHERE key = ?1), (SELECT max(number) FROM bans), 0))",
                    key_to_text(key))
            .exec();
        keep_latest_rows(database, "known_keys", keys_for_each_visitor * limit_);
    });
}

FirstVisits Visitors::first_visits() {
    // Bans need these, and must hold even while a full or read-only disk puts off an upgrade.
    constexpr int first_schema = 1;
    FirstVisits found;
    database_.transact(
        [&](SQLite::Database& database) {
            if (!database.tableExists("known_keys")) return;
            auto row = prepare_sql(
                database, "SELECT key, latest_ban FROM known_keys UNION ALL SELECT key, 0 FROM members");
            while (row.executeStep()) {
                if (const auto key = key_from_text(row.getColumn(0).getString()))
                    found[*key] = row.getColumn(1).getInt64();
            }
        },
        first_schema);
    return found;
}

}  // namespace kickabout
