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

// One entry for each key that the match can count for. A couch that played itself is left out.
std::vector<MatchResult::Entry> entries_to_rate(const MatchResult& result);

class Results {
public:
    Results(Database& database, int limit) : database_(database), limit_(limit) {}

    std::int64_t add(const MatchResult& result, WallTime now, const std::string& receipt);  // returns its id
    bool has(const std::string& receipt);
    std::optional<StoredMatch> find(std::int64_t id);
    // The one that was played for that tie.
    std::optional<StoredMatch> find_tie(std::int64_t cup, const std::array<std::string, 2>& team_names);

    // Whoever calls one of these two must have the ratings worked out again.
    void make_void(std::int64_t id);
    void award(std::int64_t id, Team winner, const std::optional<std::array<int, 2>>& score);

    // Oldest first, with none that is void.
    std::vector<StoredMatch> rated(int season, std::int64_t from, int count);
    std::vector<StoredMatch> races_like(const MatchResult& race, const std::string& key);
    // Both newest first.
    std::vector<StoredMatch> recent(int count, std::int64_t before = INT64_MAX);
    std::vector<StoredMatch> recent_of(const std::string& key, int count);

private:
    bool is_rated(const MatchResult& result);

    Database& database_;
    const int limit_;
};

}  // namespace kickabout
