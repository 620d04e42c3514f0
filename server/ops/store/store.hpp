#pragma once

#include "server/ops/store/bans.hpp"
#include "server/ops/store/best_times.hpp"
#include "server/ops/store/results.hpp"
#include "server/ops/store/visitors.hpp"

namespace kickabout {

struct StoreLimits {
    int bans = 10'000, matches = 50'000, times_per_course = 100, visitors = 10'000;
};

// The tables of the server's database. See Database for threads and failures.
struct Store {
    explicit Store(std::filesystem::path file, StoreLimits limits = {})
        : database(std::move(file)),
          bans(database, limits.bans),
          results(database, limits.matches),
          best_times(database, limits.times_per_course),
          visitors(database, limits.visitors) {}

    void add_result(const MatchResult& result, WallTime now) {
        database.transact([&](SQLite::Database&) {
            results.add(result, now);
            best_times.add(result, now);
        });
    }

    Database database;
    Bans bans;
    Results results;
    BestTimes best_times;
    Visitors visitors;
};

}  // namespace kickabout
