#pragma once

#include <vector>

#include "client/frame/frame.hpp"

namespace kickabout {

// Where a mode is seen and heard from. The camera and the sound both follow it.
class Viewpoint {
public:
    virtual ~Viewpoint() = default;

    // Otherwise the whole level is on show.
    virtual bool scrolls() const = 0;
    // For one that does not scroll: whether a wide level is shown closer up, round its first ball.
    virtual bool follows_the_ball() const { return false; }
    // The first matters most. With none, someone is picked.
    virtual std::vector<int> seats_to_follow(const Frame& frame) const {
        return {frame.own_seats.begin(), frame.own_seats.end()};
    }
};

}  // namespace kickabout
