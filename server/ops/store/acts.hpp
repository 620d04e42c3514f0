#pragma once

#include "server/events/events.hpp"
#include "server/ops/store/database.hpp"

namespace kickabout {

struct StoredAct {
    WallTime time;
    Act act;
};

// Who did what to whom.
class Acts {
public:
    Acts(Database& database, int limit) : database_(database), limit_(limit) {}

    void add(const Act& act, WallTime now);
    std::vector<StoredAct> recent(int count);  // newest first

private:
    Database& database_;
    const int limit_;
};

}  // namespace kickabout
