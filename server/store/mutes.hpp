#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/store/database.hpp"
#include "server/store/fields.hpp"

namespace kickabout {

struct StoredMute {
    std::string key, name, reason;
    std::optional<WallTime> until;
};

void describe(auto& field, StoredMute& mute) {
    field("name", in_sql | in_json | in_table, mute.name);
    field("until", in_sql | in_json | in_table, mute.until, "no end");
    field("reason", in_sql | in_json | in_table, mute.reason);
    field("key", in_sql | in_json | in_table, mute.key);
}

// A mute that has ended is kept until its space is needed, since the clock may be wrong.
class Mutes {
public:
    Mutes(Database& database, int limit) : database_(database), limit_(limit) {}

    void put(const StoredMute& mute, WallTime now);
    void remove(const std::string& key);
    std::vector<StoredMute> in_force(WallTime now);
    std::vector<StoredMute> all() { return in_force(WallTime::min()); }

private:
    Database& database_;
    const int limit_;
};

}  // namespace kickabout
