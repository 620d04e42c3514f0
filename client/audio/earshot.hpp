#pragma once

#include "client/frame/frame.hpp"

namespace kickabout {

// The part of the level that is heard in full: about what is on the screen.
class Earshot {
public:
    explicit Earshot(const Frame& frame);

    double pan_at(Point place) const;
    // Falls to zero some way past the edge of the screen.
    double gain_at(Point place) const;

private:
    Point centre_, reach_;
};

}  // namespace kickabout
