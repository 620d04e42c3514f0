#pragma once

#include "server/events/events.hpp"
#include "server/store/database.hpp"
#include "server/store/fields.hpp"

namespace kickabout {

struct StoredAuditEntry {
    WallTime time;
    AuditEntry entry;
};

void describe(auto& field, StoredAuditEntry& stored) {
    AuditEntry& entry = stored.entry;
    field("time", in_sql | in_json, stored.time);
    field("when", in_table, stored.time);
    field("name", in_sql, entry.by);
    field("by", in_json | in_spool, entry.by);
    field("who", in_table, entry.by);
    field("command", in_sql | in_json | in_spool, entry.command);
    field("outcome", in_sql | in_json | in_spool, entry.outcome);
    field("did", in_table, entry.outcome);
    field("reason", in_sql | in_json | in_spool | in_table, entry.reason);
    field("key", in_sql | in_json | in_spool, entry.key);
    field("their key", in_table, entry.key);
}

// Who did what to whom.
class AuditLog {
public:
    AuditLog(Database& database, int limit) : database_(database), limit_(limit) {}

    void add(const AuditEntry& entry, WallTime now);
    std::vector<StoredAuditEntry> recent(int count);

private:
    Database& database_;
    const int limit_;
};

}  // namespace kickabout
