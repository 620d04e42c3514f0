#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/store/database.hpp"
#include "server/store/fields.hpp"

namespace kickabout {

struct StoredBan {
    std::int64_t number = 0;
    std::string name, key, address, reason;  // Each may be empty.
    std::optional<WallTime> until;
};

void describe(auto& field, StoredBan& ban) {
    field("number", from_sql | in_json, ban.number);
    field("ban", in_table, ban.number);
    field("name", in_sql | in_json | in_table, ban.name);
    field("address", in_sql | in_json | in_table, ban.address);
    field("until", in_sql | in_json | in_table, ban.until, "no end");
    field("reason", in_sql | in_json | in_table, ban.reason);
    field("key", in_sql | in_json | in_table, ban.key);
}

// A ban that has ended is kept until its space is needed, since the clock may be wrong.
class Bans {
public:
    Bans(Database& database, int limit) : database_(database), limit_(limit) {}

    std::int64_t add(const StoredBan& ban, WallTime now);
    void remove(std::int64_t number);
    std::vector<StoredBan> in_force(WallTime now);
    std::vector<StoredBan> all() { return in_force(WallTime::min()); }

private:
    Database& database_;
    const int limit_;
};

}  // namespace kickabout
