#include "server/ops/store/sql.hpp"

namespace kickabout {
namespace {

void add_best_times(SQLite::Database& database, const MatchResult& result, WallTime now, int places) {
    for (const MatchResult::Entry& entry : result.entries) {
        if (!entry.key || entry.score <= 0) continue;
        prepare_sql(database,
                    "INSERT INTO best_times VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE "
                    "SET ticks = excluded.ticks, achieved = excluded.achieved WHERE excluded.ticks < ticks",
                    result.map, result.rules, key_to_text(*entry.key), entry.name, entry.score,
                    unix_seconds(now))
            .exec();
    }
    prepare_sql(database,
                "DELETE FROM best_times WHERE rowid IN (SELECT rowid FROM best_times "
                "WHERE map = ? AND rules = ? ORDER BY ticks, achieved LIMIT -1 OFFSET ?)",
                result.map, result.rules, places)
        .exec();
}

std::vector<MatchResult::Entry> entries_of_match(SQLite::Database& database, std::int64_t match) {
    std::vector<MatchResult::Entry> entries;
    auto row = prepare_sql(
        database, "SELECT name, key, seat, score FROM match_players WHERE match_id = ? ORDER BY seat", match);
    while (row.executeStep()) {
        entries.push_back({.name = row.getColumn(0).getString(),
                           .key = key_from_text(row.getColumn(1).getString()),
                           .seat = row.getColumn(2).getInt(),
                           .score = row.getColumn(3).getInt()});
    }
    return entries;
}

}  // namespace

void Store::add_result(const MatchResult& result, WallTime now) {
    transact([&](SQLite::Database& database) {
        prepare_sql(database, "INSERT INTO matches VALUES (NULL, ?, ?, ?, ?, ?)", unix_seconds(now),
                    std::string(info_of(result.mode).name), result.room, result.map, result.rules)
            .exec();
        const std::int64_t match = database.getLastInsertRowid();
        for (const MatchResult::Entry& entry : result.entries) {
            prepare_sql(database, "INSERT INTO match_players VALUES (?, ?, ?, ?, ?)", match, entry.seat,
                        entry.name, entry.key ? key_to_text(*entry.key) : "", entry.score)
                .exec();
        }
        prepare_sql(database, "DELETE FROM matches WHERE id <= ?", match - limits_.matches).exec();
        if (result.mode == Mode::castle) add_best_times(database, result, now, limits_.times_per_course);
    });
}

std::vector<StoredMatch> Store::recent_results(int count) {
    std::vector<StoredMatch> found;
    transact([&](SQLite::Database& database) {
        auto row = prepare_sql(
            database, "SELECT id, ended, mode, room, map, rules FROM matches ORDER BY id DESC LIMIT ?",
            count);
        while (row.executeStep()) {
            found.push_back({wall_time_in(row.getColumn(1)),
                             {.mode = mode_named(row.getColumn(2).getString()).value_or(Mode::football),
                              .room = row.getColumn(3).getString(),
                              .map = row.getColumn(4).getString(),
                              .rules = row.getColumn(5).getString(),
                              .entries = entries_of_match(database, row.getColumn(0).getInt64())}});
        }
    });
    return found;
}

std::vector<BestTime> Store::best_times(const std::string& map, int places) {
    std::vector<BestTime> found;
    transact([&](SQLite::Database& database) {
        auto row =
            prepare_sql(database,
                        "SELECT map, rules, name, place, ticks, achieved FROM (SELECT *, row_number() "
                        "OVER (PARTITION BY map, rules ORDER BY ticks, achieved) AS place FROM best_times) "
                        "WHERE ? IN ('', map) AND place <= ? ORDER BY map, rules, place",
                        map, places);
        while (row.executeStep()) {
            found.push_back(row.getColumns<BestTime, 5>());
            found.back().set = wall_time_in(row.getColumn(5));
        }
    });
    return found;
}

}  // namespace kickabout
