#pragma once

#include "client/render/cast.hpp"
#include "client/render/mode_view.hpp"

namespace kickabout {

// Each player's name over their head, and a marker over this screen's own players.
class NameTags {
public:
    void draw(Canvas& canvas, const Frame& frame, const HudContext& hud, const ModeView& mode,
              const Cast& cast);

private:
    std::array<Point, max_room_seats> shifts_;  // These move the tags out of each other's way.
};

}  // namespace kickabout
