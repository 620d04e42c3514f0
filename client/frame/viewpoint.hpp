#pragma once

#include <vector>

#include "client/frame/frame.hpp"

namespace kickabout {

// Where a mode is seen and heard from. The camera and the sound both follow it.
class Viewpoint {
public:
    virtual ~Viewpoint() = default;

    // A mode that does not scroll has its whole level on show.
    virtual bool scrolls() const = 0;
    // Returns whether a mode that does not scroll shows a wide level closer up, round its first ball.
    virtual bool follows_the_ball() const { return false; }
    // The first seat matters most. If there are none, someone is picked.
    virtual std::vector<int> seats_to_follow(const Frame& frame) const {
        return {frame.own_seats.begin(), frame.own_seats.end()};
    }
};

}  // namespace kickabout
