#pragma once

#include "client/frame/frame.hpp"
#include "shared/sim/modes/football.hpp"

namespace kickabout {

// Who played the match on show. By the time of the result, a seat may be empty or have gone to someone else.
class TeamSheet {
public:
    void update(const Frame& frame);

    // Returns the room's roster, with those who have gone put back in their seats.
    Roster roster(const Frame& frame) const;
    bool has_left(const Frame& frame, int seat) const;

private:
    struct Seat {
        std::optional<RosterEntry> player;
        double seconds_gone = 0;
    };

    std::array<Seat, Football::info.max_seats> seats_;
};

}  // namespace kickabout
