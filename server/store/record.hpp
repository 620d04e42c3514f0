#pragma once

#include "server/events/events.hpp"
#include "server/store/store.hpp"

namespace kickabout {

// An event that belongs to the league's history, and so must reach the database.
struct Record {
    // Nothing for any other event.
    static std::optional<Record> of(const ServerEvent& event, WallTime now);

    // One line of JSON, with no newline. The second throws a NewerRecord, or any std::exception if it is
    // damaged.
    std::string to_line() const;
    static Record from_line(const std::string& line);

    // Storing it a second time changes nothing.
    void store_in(Store& store) const;

    bool is_result() const { return std::holds_alternative<MatchResult>(event); }
    bool changes_table() const;
    // The cup as this left it, or null.
    std::shared_ptr<const Cup> cup() const;
    Record with_cup(const std::shared_ptr<const Cup>& cup) const;

    std::string receipt;  // no other record has it
    WallTime time;
    std::variant<MatchResult, CupChanged, AuditEntry> event;
};

class NewerRecord : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

}  // namespace kickabout
