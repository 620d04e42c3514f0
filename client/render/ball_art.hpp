#pragma once

#include <deque>

#include "client/frame/frame.hpp"
#include "client/render/props.hpp"

namespace kickabout {

// Balls spin as they travel, and leave a trail when fast.
class BallArt {
public:
    void update(const Frame& frame);
    void draw(Canvas& canvas, Props& props, const Frame& frame, int index, std::string_view picture,
              Rgba tint) const;
    // Draws the ball without its trail.
    void draw_alone(Canvas& canvas, Props& props, const Frame& frame, int index, std::string_view picture,
                    Rgba tint) const;

private:
    struct Mark {
        Point place;
        double age = 0;  // seconds
    };
    struct Motion {
        Point last_place;
        int cuts = -1;
        double degrees = 0;
        std::deque<Mark> trail;
    };

    std::array<Motion, max_balls> motions_;
};

}  // namespace kickabout
