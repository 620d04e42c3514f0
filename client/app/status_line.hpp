#pragma once

namespace kickabout {

class Play;

// Reconnecting, watching or waiting for a seat.
void draw_status(Play& play);

}  // namespace kickabout
