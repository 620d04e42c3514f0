#pragma once

#include "client/render/mode_view.hpp"

namespace kickabout {

// Glides after this screen's players or, for a spectator, after someone who is there.
class Camera {
public:
    void update(const Frame& frame, const Viewpoint& viewpoint, bool from_above);
    View view(PixelSize window, const Frame& frame, const Viewpoint& viewpoint) const;

private:
    int seat_ = 0;  // This seat stays in view even when the others can't.
    int cuts_ = -1;
    Point leader_, middle_;
};

}  // namespace kickabout
