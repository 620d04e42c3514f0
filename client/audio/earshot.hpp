#pragma once

#include "client/frame/viewpoint.hpp"

namespace kickabout {

// The part of the level that is heard in full: about what is on the screen.
class Earshot {
public:
    Earshot(const Frame& frame, const Viewpoint& viewpoint);

    double pan_at(Point place) const;
    // Falls to zero some way past the edge of the screen.
    double gain_at(Point place) const;

private:
    Point centre_, reach_;
};

}  // namespace kickabout
