#pragma once

#include "server/events/events.hpp"
#include "server/ops/store/database.hpp"

namespace kickabout {

struct StoredVisitor {
    std::string name, key, address;
    WallTime seen;
};

// Who has been here lately, so that someone who has left can still be banned by name.
class Visitors {
public:
    static constexpr std::chrono::days kept_for{30};

    Visitors(Database& database, int limit) : database_(database), limit_(limit) {}

    void note(const Identity& who, WallTime now);
    std::vector<StoredVisitor> recent(WallTime now);  // newest first

private:
    Database& database_;
    const int limit_;
};

}  // namespace kickabout
