#include "server/ops/store/record.hpp"

#include "server/ops/store/sql.hpp"
#include "shared/net/keys.hpp"

namespace kickabout {
namespace {

std::string new_receipt() {
    std::array<std::uint8_t, 12> bytes;
    fill_unguessably(bytes);
    return to_hex(bytes);
}

// Returns false if it was there already.
bool file_receipt(SQLite::Database& database, const std::string& receipt) {
    constexpr int receipts_kept = 25'000;  // more than the spool can hold
    if (prepare_sql(database, "INSERT OR IGNORE INTO receipts VALUES (NULL, ?)", receipt).exec() == 0)
        return false;
    prepare_sql(database, "DELETE FROM receipts WHERE id <= last_insert_rowid() - ?", receipts_kept).exec();
    return true;
}

}  // namespace

std::optional<Record> Record::of(const ServerEvent& event, WallTime now) {
    if (const auto* result = std::get_if<MatchResult>(&event)) return Record{new_receipt(), now, *result};
    if (const auto* change = std::get_if<CupChanged>(&event)) return Record{new_receipt(), now, *change};
    if (const auto* act = std::get_if<Act>(&event)) return Record{new_receipt(), now, *act};
    return std::nullopt;
}

void Record::store_in(Store& store) const {
    if (const auto* result = std::get_if<MatchResult>(&event))
        return store.add_result(*result, time, receipt);
    store.database.transact([&](SQLite::Database& database) {
        if (!file_receipt(database, receipt)) return;
        if (const auto* change = std::get_if<CupChanged>(&event)) store.change_cup(*change);
        if (const auto* act = std::get_if<Act>(&event)) store.acts.add(*act, time);
    });
}

bool Record::changes_table() const {
    const auto* change = std::get_if<CupChanged>(&event);
    return is_result() || (change && change->correction);
}

std::shared_ptr<const Cup> Record::cup() const {
    if (const auto* result = std::get_if<MatchResult>(&event)) return result->cup;
    const auto* change = std::get_if<CupChanged>(&event);
    return change ? change->cup : nullptr;
}

Record Record::with_cup(const std::shared_ptr<const Cup>& cup) const {
    Record copy = *this;
    if (auto* result = std::get_if<MatchResult>(&copy.event)) result->cup = cup;
    if (auto* change = std::get_if<CupChanged>(&copy.event)) change->cup = cup;
    return copy;
}

}  // namespace kickabout
