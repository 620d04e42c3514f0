#pragma once

#include "client/render/modes/mode_view.hpp"

namespace kickabout {

// Glides after this screen's players or, for a spectator, after someone who is there.
class Camera {
public:
    void update(const Frame& frame, const ModeView& mode);
    View view(PixelSize window, const Frame& frame, const ModeView& mode) const;

private:
    int seat_ = 0;  // stays in view even when the others can't
    int cuts_ = -1;
    Point leader_, middle_;
};

}  // namespace kickabout
