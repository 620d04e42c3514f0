#pragma once

#include <SDL_events.h>

#include <map>

#include "client/input/controls.hpp"
#include "client/input/touch_layout.hpp"

namespace kickabout {

// Fingers on the touch controls. One that lands on none of them is a pointer.
class TouchPad {
public:
    struct Pointing {
        Point place;  // in shares of the screen
        bool down = false;
    };

    // With `pointing`, a thumb must land closer to a control, to leave the rest of the screen to the pointer.
    void set_layout(TouchLayout layout, bool pointing);
    const TouchLayout& layout() const { return layout_; }
    // A finger that lands in `covered` is left to the page that is drawn there.
    void set_covered(const MapRect& covered) { covered_ = covered; }

    void handle(const SDL_Event& event);
    void release_all();
    bool is_tap_on(const Disc& disc, const SDL_Event& event) const;

    // Call each of these once a tick.
    Reading take_reading();
    std::optional<Pointing> take_pointer();

    ControlSet held() const;
    // Returns how far the stick is pushed from its centre, in radii.
    Point stick_push() const;

private:
    struct Finger {
        enum class Job { stick, keys, pointer, none };

        Job job = Job::none;
        Point place;
    };

    Point place_of(const SDL_TouchFingerEvent& finger) const {
        return {finger.x * layout_.screen.x, finger.y * layout_.screen.y};
    }
    Finger::Job job_at(Point place) const;
    const TouchLayout::Key* key_at(Point place) const;

    TouchLayout layout_;
    MapRect covered_;
    double slack_ = 1;  // in radii
    std::map<SDL_FingerID, Finger> fingers_;
    ControlSet pressed_;
    std::optional<Pointing> pointer_, press_;
};

}  // namespace kickabout
