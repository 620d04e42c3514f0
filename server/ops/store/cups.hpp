#pragma once

#include "server/events/cup.hpp"
#include "server/ops/store/database.hpp"

namespace kickabout {

class Cups {
public:
    Cups(Database& database, int limit) : database_(database), limit_(limit) {}

    void put(const Cup& cup);
    // The latest with a lower id. One that is damaged is passed over, with a warning.
    std::optional<Cup> latest(std::int64_t before = INT64_MAX);

private:
    Database& database_;
    const int limit_;
};

}  // namespace kickabout
