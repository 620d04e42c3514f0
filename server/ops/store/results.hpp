#pragma once

#include "server/events/match_result.hpp"
#include "server/ops/store/database.hpp"

namespace kickabout {

struct StoredMatch {
    WallTime ended;
    MatchResult result;
    std::int64_t id = 0;
    std::string cup;  // its name
    int season = 0;
    bool rated = false;  // it counts towards the table, unless it is void
};

class Results {
public:
    Results(Database& database, int limit) : database_(database), limit_(limit) {}

    std::int64_t add(const MatchResult& result, WallTime now, const std::string& receipt);  // returns its id
    bool has(const std::string& receipt);
    // Both newest first.
    std::vector<StoredMatch> recent(int count, std::int64_t before = INT64_MAX);
    std::vector<StoredMatch> recent_of(const std::string& key, int count);

private:
    Database& database_;
    const int limit_;
};

}  // namespace kickabout
