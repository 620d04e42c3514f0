#include "server/ops/store/results.hpp"

#include "server/ops/store/sql.hpp"
#include "shared/net/keys.hpp"

namespace kickabout {
namespace {

std::vector<MatchResult::Entry> entries_of_match(SQLite::Database& database, std::int64_t match) {
    std::vector<MatchResult::Entry> entries;
    auto row = prepare_sql(database,
                           "SELECT name, key, seat, score, earned, walked_out FROM match_players "
                           "WHERE match_id = ? ORDER BY seat, rowid",
                           match);
    while (row.executeStep()) {
        entries.push_back({.name = row.getColumn(0).getString(),
                           .key = key_from_text(row.getColumn(1).getString()),
                           .seat = row.getColumn(2).getInt(),
                           .score = row.getColumn(3).getInt(),
                           .earned = row.getColumn(4).getInt(),
                           .walked_out = row.getColumn(5).getInt() != 0});
    }
    return entries;
}

}  // namespace

void Results::add(const MatchResult& result, WallTime now) {
    database_.transact([&](SQLite::Database& database) {
        auto insert = prepare_sql(
            database,
            "INSERT INTO matches (ended, mode, room, map, rules, map_digest, rules_digest, forfeited_by) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            unix_seconds(now), std::string(info_of(result.mode).name), result.room, result.map, result.rules,
            result.map_digest, result.rules_digest);
        if (result.forfeited_by) insert.bind(8, static_cast<int>(*result.forfeited_by));
        insert.exec();
        const std::int64_t match = database.getLastInsertRowid();
        for (const MatchResult::Entry& entry : result.entries) {
            prepare_sql(database, "INSERT INTO match_players VALUES (?, ?, ?, ?, ?, ?, ?)", match, entry.seat,
                        entry.name, entry.key ? key_to_text(*entry.key) : "", entry.score, entry.earned,
                        static_cast<int>(entry.walked_out))
                .exec();
        }
        prepare_sql(database, "DELETE FROM matches WHERE id <= ?", match - limit_).exec();
    });
}

std::vector<StoredMatch> Results::recent(int count) {
    std::vector<StoredMatch> found;
    database_.transact([&](SQLite::Database& database) {
        auto row =
            prepare_sql(database,
                        "SELECT id, ended, mode, room, map, rules, map_digest, rules_digest, forfeited_by "
                        "FROM matches ORDER BY id DESC LIMIT ?",
                        count);
        while (row.executeStep()) {
            const Team quitter = row.getColumn(8).getInt() == 0 ? Team::left : Team::right;
            found.push_back({wall_time_in(row.getColumn(1)),
                             {.mode = mode_named(row.getColumn(2).getString()).value_or(Mode::football),
                              .room = row.getColumn(3).getString(),
                              .map = row.getColumn(4).getString(),
                              .rules = row.getColumn(5).getString(),
                              .entries = entries_of_match(database, row.getColumn(0).getInt64()),
                              .forfeited_by = row.isColumnNull(8) ? std::nullopt : std::optional(quitter),
                              .map_digest = row.getColumn(6).getString(),
                              .rules_digest = row.getColumn(7).getString()}});
        }
    });
    return found;
}

}  // namespace kickabout
