#pragma once

#include "client/render/view.hpp"

namespace kickabout {

class Play;

// Reconnecting, a pause, the wait until all are ready, watching or waiting for a seat.
void draw_status(Play& play);

// On the overlay, clear of what `draw_status` draws.
Rect room_for_chat(Play& play, bool history);
double top_of_ping(Play& play);

}  // namespace kickabout
