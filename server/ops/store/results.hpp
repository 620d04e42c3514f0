#pragma once

#include "server/events/match_result.hpp"
#include "server/ops/store/database.hpp"

namespace kickabout {

struct StoredMatch {
    WallTime ended;
    MatchResult result;
};

class Results {
public:
    Results(Database& database, int limit) : database_(database), limit_(limit) {}

    void add(const MatchResult& result, WallTime now);
    std::vector<StoredMatch> recent(int count);  // newest first

private:
    Database& database_;
    const int limit_;
};

}  // namespace kickabout
