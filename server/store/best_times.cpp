#include "server/store/best_times.hpp"

#include "server/store/sql.hpp"
#include "shared/content/stage_digest.hpp"
#include "shared/net/keys.hpp"

namespace kickabout {
namespace {

constexpr int max_versions_per_course = 20;

}  // namespace

std::optional<std::string> course_version(const Catalogue& catalogue, const std::string& map,
                                          const std::string& rules) try {
    const MapEntry* entry = catalogue.find_map(map);
    if (!entry) return std::nullopt;
    const Stage stage = catalogue.stage_on(*entry, rules);
    return map_digest(stage) + rules_digest(stage);
} catch (const std::runtime_error&) {
    return std::nullopt;
}

void BestTimes::add(const MatchResult& result, WallTime now) {
    if (info_of(result.mode).scoring != Scoring::time) return;
    const std::string version = result.map_digest + result.rules_digest;
    database_.transact([&](SQLite::Database& database) {
        for (const MatchResult::Entry& entry : result.entries) {
            if (!entry.key || entry.score <= 0) continue;
            prepare_sql(
                database,
                "INSERT INTO best_times VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE "
                "SET ticks = excluded.ticks, achieved = excluded.achieved WHERE excluded.ticks < ticks",
                result.map, result.rules, key_to_text(*entry.key), entry.name, entry.score, unix_seconds(now),
                version)
                .exec();
        }
        prepare_sql(database,
                    "DELETE FROM best_times WHERE rowid IN (SELECT rowid FROM best_times "
                    "WHERE map = ? AND rules = ? AND version = ? ORDER BY ticks, achieved LIMIT -1 OFFSET ?)",
                    result.map, result.rules, version, places_)
            .exec();
        prepare_sql(database,
                    "DELETE FROM best_times WHERE map = ?1 AND rules = ?2 AND version IN (SELECT version "
                    "FROM best_times "
                    "WHERE map = ?1 AND rules = ?2 AND version <> ?3 GROUP BY version ORDER BY max(achieved) "
                    "DESC LIMIT -1 OFFSET ?4)",
                    result.map, result.rules, version, max_versions_per_course - 1)
            .exec();
    });
}

std::vector<std::string> BestTimes::remove(const MatchResult& result) {
    std::vector<std::string> keys;
    if (info_of(result.mode).scoring != Scoring::time) return keys;
    database_.transact([&](SQLite::Database& database) {
        for (const MatchResult::Entry& entry : result.entries) {
            const std::string key = entry.key ? key_to_text(*entry.key) : "";
            if (prepare_sql(database,
                            "DELETE FROM best_times WHERE map = ? AND rules = ? AND ? IN ('', version) AND "
                            "key = ? AND "
                            "name = ? AND ticks = ?",
                            result.map, result.rules, result.map_digest + result.rules_digest, key,
                            entry.name, entry.score)
                    .exec() > 0)
                keys.push_back(key);
        }
    });
    return keys;
}

std::vector<BestTime> BestTimes::list(const std::string& map, int places) {
    return select_all<BestTime>(
        database_,
        "FROM (SELECT *, row_number() OVER (PARTITION BY map, rules, version ORDER BY ticks, achieved) "
        "AS place FROM best_times) WHERE ? IN ('', map) AND place <= ? ORDER BY map, rules, version, place",
        map, places);
}

std::vector<BestTime> BestTimes::records(const Catalogue& catalogue) {
    std::vector<BestTime> times = list("", 1);
    std::erase_if(times, [&](const BestTime& time) {
        return time.version != course_version(catalogue, time.map, time.rules);
    });
    return times;
}

std::string title_of_course(const BestTime& time, const Catalogue& catalogue) {
    const MapEntry* map = catalogue.find_map(time.map);
    if (!map) return time.map;
    return map->title + (time.rules == info_of(map->mode).name ? "" : ", " + time.rules);
}

void BestTimes::adopt_unversioned(const Catalogue& catalogue) {
    database_.transact([&](SQLite::Database& database) {
        for (const BestTime& leader : list("", 1)) {
            const auto version =
                leader.version.empty() ? course_version(catalogue, leader.map, leader.rules) : std::nullopt;
            if (!version) continue;
            prepare_sql(
                database,
                "INSERT INTO best_times SELECT map, rules, key, name, ticks, achieved, ? FROM best_times "
                "WHERE map = ? AND rules = ? AND version = '' ON CONFLICT DO UPDATE "
                "SET ticks = excluded.ticks, achieved = excluded.achieved WHERE excluded.ticks < ticks",
                *version, leader.map, leader.rules)
                .exec();
            prepare_sql(database, "DELETE FROM best_times WHERE map = ? AND rules = ? AND version = ''",
                        leader.map, leader.rules)
                .exec();
        }
    });
}

}  // namespace kickabout
