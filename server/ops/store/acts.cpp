#include "server/ops/store/acts.hpp"

#include "server/ops/store/sql.hpp"
#include "shared/net/keys.hpp"

namespace kickabout {

void Acts::add(const Act& act, WallTime now) {
    database_.transact([&](SQLite::Database& database) {
        prepare_sql(database, "INSERT INTO acts VALUES (NULL, ?, ?, ?, ?, ?, ?)", unix_seconds(now), act.by,
                    act.key ? key_to_text(*act.key) : "", act.command, act.outcome, act.reason)
            .exec();
        // A room's owner can be anyone, so what they do must not crowd out the rest.
        prepare_sql(database,
                    "DELETE FROM acts WHERE command = ?1 AND id <= (SELECT id FROM acts WHERE command = ?1 "
                    "ORDER BY id DESC LIMIT 1 OFFSET ?2)",
                    act.command, limit_)
            .exec();
    });
}

std::vector<StoredAct> Acts::recent(int count) {
    std::vector<StoredAct> found;
    database_.transact([&](SQLite::Database& database) {
        auto row = prepare_sql(
            database, "SELECT time, name, key, command, outcome, reason FROM acts ORDER BY id DESC LIMIT ?",
            count);
        const auto text = [&](int column) { return row.getColumn(column).getString(); };
        while (row.executeStep())
            found.push_back({wall_time_in(row.getColumn(0)),
                             {text(1), key_from_text(text(2)), text(3), text(4), text(5)}});
    });
    return found;
}

}  // namespace kickabout
