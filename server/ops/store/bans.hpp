#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/ops/store/database.hpp"

namespace kickabout {

struct StoredBan {
    std::int64_t number = 0;
    std::string name, key, address, reason;  // each may be empty
    std::optional<WallTime> until;
};

// One that has ended is kept until its room is needed, since the clock may be wrong.
class Bans {
public:
    Bans(Database& database, int limit) : database_(database), limit_(limit) {}

    std::int64_t add(const StoredBan& ban, WallTime now);  // returns its number
    void remove(std::int64_t number);
    std::vector<StoredBan> in_force(WallTime now);
    std::vector<StoredBan> all() { return in_force(WallTime::min()); }

private:
    Database& database_;
    const int limit_;
};

}  // namespace kickabout
