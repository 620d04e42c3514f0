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

StoredMatch match_with_id(SQLite::Database& database, std::int64_t id) {
    auto row = prepare_sql(database, "SELECT * FROM matches WHERE id = ?", id);
    row.executeStep();
    const auto text = [&](const char* column) { return row.getColumn(column).getString(); };
    const SQLite::Column quitter = row.getColumn("forfeited_by");
    return {wall_time_in(row.getColumn("ended")),
            {.mode = mode_named(text("mode")).value_or(Mode::football),
             .room = text("room"),
             .map = text("map"),
             .rules = text("rules"),
             .entries = entries_of_match(database, id),
             .forfeited_by = quitter.isNull() ? std::nullopt : std::optional(team_of(quitter.getInt())),
             .map_digest = text("map_digest"),
             .rules_digest = text("rules_digest"),
             .unfinished = row.getColumn("unfinished").getInt() != 0,
             .team_names = {text("left_team"), text("right_team")},
             .replay = text("replay")},
            id,
            text("cup")};
}

template <class... Values>
std::vector<StoredMatch> matches_in(Database& store, const char* query_for_ids, const Values&... values) {
    std::vector<StoredMatch> found;
    store.transact([&](SQLite::Database& database) {
        auto row = prepare_sql(database, query_for_ids, values...);
        while (row.executeStep()) found.push_back(match_with_id(database, row.getColumn(0).getInt64()));
    });
    return found;
}

}  // namespace

bool Results::has(const std::string& receipt) {
    return !matches_in(database_, "SELECT id FROM matches WHERE receipt = ?", receipt).empty();
}

std::int64_t Results::add(const MatchResult& result, WallTime now, const std::string& receipt) {
    std::int64_t match = 0;
    database_.transact([&](SQLite::Database& database) {
        auto insert = prepare_sql(
            database,
            "INSERT INTO matches (ended, mode, room, map, rules, map_digest, rules_digest, unfinished, "
            "replay, "
            "cup, left_team, right_team, forfeited_by, receipt) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
            "?, ?)",
            unix_seconds(now), std::string(info_of(result.mode).name), result.room, result.map, result.rules,
            result.map_digest, result.rules_digest, static_cast<int>(result.unfinished), result.replay,
            result.cup ? result.cup->bracket.name : "", result.team_names[0], result.team_names[1]);
        if (result.forfeited_by) insert.bind(13, static_cast<int>(*result.forfeited_by));
        if (!receipt.empty()) insert.bind(14, receipt);
        insert.exec();
        match = database.getLastInsertRowid();
        for (const MatchResult::Entry& entry : result.entries) {
            prepare_sql(database, "INSERT INTO match_players VALUES (?, ?, ?, ?, ?, ?, ?)", match, entry.seat,
                        entry.name, entry.key ? key_to_text(*entry.key) : "", entry.score, entry.earned,
                        static_cast<int>(entry.walked_out))
                .exec();
        }
        prepare_sql(database, "DELETE FROM matches WHERE id <= ?", match - limit_).exec();
    });
    return match;
}

std::vector<StoredMatch> Results::recent(int count, std::int64_t before) {
    return matches_in(database_, "SELECT id FROM matches WHERE id < ? ORDER BY id DESC LIMIT ?", before,
                      count);
}

std::vector<StoredMatch> Results::recent_of(const std::string& key, int count) {
    return matches_in(database_,
                      "SELECT DISTINCT match_id FROM match_players WHERE key = ? AND key <> '' ORDER BY "
                      "match_id DESC LIMIT ?",
                      key, count);
}

}  // namespace kickabout
