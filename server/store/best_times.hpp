#pragma once

#include "server/events/match_result.hpp"
#include "server/store/database.hpp"
#include "server/store/fields.hpp"
#include "server/store/result_text.hpp"
#include "shared/content/catalogue.hpp"

namespace kickabout {

struct BestTime {
    std::string map, rules, name;
    int place = 0, ticks = 0;
    WallTime set;
    std::string version;  // This is the course's version, or empty if that is not known.
};

void describe(auto& field, BestTime& time) {
    field("map", from_sql | in_json | in_table, time.map);
    field("rules", from_sql | in_json | in_table, time.rules);
    field("place", from_sql | in_json | in_table, time.place);
    field("ticks", from_sql, time.ticks);
    field("seconds", in_json, static_cast<double>(time.ticks) / ticks_per_second);
    field("time", in_table, [&] { return seconds_text(time.ticks); });
    field("name", from_sql | in_json | in_table, time.name);
    field("achieved", from_sql, time.set);
    field("set", in_json | in_table, time.set);
    field("version", from_sql, time.version);
}

// Gives the version of that course in the catalogue, or nothing if it has no such course.
std::optional<std::string> course_version(const Catalogue& catalogue, const std::string& map,
                                          const std::string& rules);

std::string title_of_course(const BestTime& time, const Catalogue& catalogue);

// Each player's record on each version of each course, which is a map and its rules.
class BestTimes {
public:
    BestTimes(Database& database, int places) : database_(database), places_(places) {}

    // Ignores a result that is not of a race.
    void add(const MatchResult& result, WallTime now);
    // Takes out the times that were set in that race, and returns whose keys they were.
    std::vector<std::string> remove(const MatchResult& result);
    // Lists the best `places` times on each version. An empty `map` means every map.
    std::vector<BestTime> list(const std::string& map, int places);
    // Gives the best time on each course, as the catalogue has it now.
    std::vector<BestTime> records(const Catalogue& catalogue);
    // Times from before versions were kept are taken to be of the course as it is now.
    void adopt_unversioned(const Catalogue& catalogue);

private:
    Database& database_;
    const int places_;
};

}  // namespace kickabout
