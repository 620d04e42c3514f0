#pragma once

#include <deque>

#include "server/room/settings.hpp"
#include "shared/system/clock.hpp"
#include "shared/system/name_key.hpp"

namespace kickabout {

// The settings of rooms that people created, for a while after they emptied, so that their links still work.
class KeptRooms {
public:
    // Past either, the oldest is forgotten.
    static constexpr std::size_t most = 1024, most_for_one_owner = 4;

    void keep(RoomSettings settings, Time now);
    void forget(const std::string& name);
    // Null if there is none. It is good until the next change.
    const RoomSettings* find(const std::string& name, Time now) const;

private:
    struct Entry {
        RoomSettings settings;
        NameKey name;
        Time until;
    };

    std::deque<Entry> entries_;  // oldest first
};

}  // namespace kickabout
