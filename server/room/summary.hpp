#pragma once

#include <map>

#include "server/room/seating.hpp"
#include "server/room/settings.hpp"
#include "shared/system/clock.hpp"

namespace kickabout {

// All that is known of a room from outside it.
struct RoomSummary {
    RoomSettings settings;
    std::string map;
    Phase phase = Phase::warmup;
    bool mid_match = false;  // which it would be a pity to cut short
    int bots = 0;
    Seating seating;
    std::map<PublicKey, Time> barred_until;  // those voted out

    bool bars(const PublicKey& key, Time now) const {
        return barred_until.contains(key) && now < barred_until.at(key);
    }
};

}  // namespace kickabout
