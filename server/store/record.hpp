#pragma once

#include "server/events/events.hpp"
#include "server/store/store.hpp"

namespace kickabout {

// An event that belongs to the league's history, and so must reach the database.
struct Record {
    // Gives nothing for any other kind of event.
    static std::optional<Record> of(const StampedEvent& event);

    // A line is JSON with no newline. `from_line` throws a NewerRecord, or any exception if it is damaged.
    std::string to_line() const;
    static Record from_line(const std::string& line);

    // Storing it a second time changes nothing.
    void store_in(Store& store) const;

    bool is_result() const { return std::holds_alternative<MatchResult>(event); }
    bool changes_table() const;
    // Gives the cup as this record left it, or null.
    std::shared_ptr<const Cup> cup() const;
    Record with_cup(const std::shared_ptr<const Cup>& cup) const;

    std::string receipt;  // No other record has the same receipt.
    WallTime time;
    std::variant<MatchResult, CupChanged, AuditEntry> event;
};

class NewerRecord : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

}  // namespace kickabout
