#pragma once

#include "client/frame/frame.hpp"
#include "client/render/canvas.hpp"

namespace kickabout {

// What a hard blow leaves moving: the camera, and the net of a goal.
class Impacts {
public:
    void update(const Frame& frame);

    // How far to move the camera, in world pixels.
    Point shake() const;
    // For a picture of a net that is drawn at `place`.
    Ripple ripple_at(const Rect& place) const;

private:
    struct Wobble {
        double strength = 0, age = 0;

        double left(double fade_seconds) const { return strength * std::exp(-age / fade_seconds); }
    };

    void jolt(double strength);

    Wobble camera_, net_;
    Point net_struck_at_;
    bool ball_in_goal_ = false;
    std::optional<Phase> phase_;
};

}  // namespace kickabout
