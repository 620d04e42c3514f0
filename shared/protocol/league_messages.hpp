#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/league/bracket.hpp"

namespace kickabout {

struct ListLeague {
    bool operator==(const ListLeague&) const = default;
};

struct LeagueListing {
    static constexpr std::size_t max_rows = 20;

    struct Row {
        std::string name;
        int rating = 0, played = 0, won = 0, place = 0;

        bool operator==(const Row&) const = default;
    };
    struct Record {
        std::string course, name;
        int ticks = 0;

        bool operator==(const Record&) const = default;
    };

    int season = 0;  // 0 on a server that keeps no table
    std::vector<Row> table;
    std::vector<Record> records;
    std::optional<Bracket> cup;  // the latest
    bool entered = false;        // whoever asked is in it

    bool operator==(const LeagueListing&) const = default;
};

struct ListModeration {
    bool operator==(const ListModeration&) const = default;
};

// For a moderator. It holds no address.
struct ModerationListing {
    static constexpr std::size_t max_rows = 100;

    struct Row {
        std::string id;  // what a command takes: a ban's number, or a key
        std::string name, reason;
        int minutes_left = 0;  // 0 for no end

        bool operator==(const Row&) const = default;
    };

    std::vector<Row> bans, mutes, applicants;  // newest first

    bool operator==(const ModerationListing&) const = default;
};

}  // namespace kickabout
