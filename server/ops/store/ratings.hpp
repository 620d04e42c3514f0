#pragma once

#include "server/events/match_result.hpp"
#include "server/ops/store/database.hpp"
#include "shared/league/rating.hpp"

namespace kickabout {

struct StoredRating {
    std::string key, name;  // the name that they last played under
    int season = 0, played = 0, won = 0;
    std::int64_t last_match = 0;
    Rating rating;
    int place = 0;  // in its table, where equals share one; 0 for someone who is left out of the table
};

// Each identity's rating in each season.
class Ratings {
public:
    // Someone with only a match or two is forgotten along with those matches.
    Ratings(Database& database, int matches_kept) : database_(database), matches_kept_(matches_kept) {}

    // Ignores a result that is not of a match between people.
    void add(const MatchResult& result, std::int64_t match);

    int season();
    int close_season();  // returns the new one

    std::vector<StoredRating> table(int season, int count);  // best first
    int place_of(const StoredRating& player);
    // Of the one whose key starts so. Latest season first.
    std::vector<StoredRating> history_of(const std::string& start_of_key);
    // In this season.
    std::vector<StoredRating> changed_since(std::int64_t match);

private:
    StoredRating current(const std::string& key);

    Database& database_;
    const int matches_kept_;
};

}  // namespace kickabout
