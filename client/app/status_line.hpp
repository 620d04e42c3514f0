#pragma once

namespace kickabout {

class Play;

// Reconnecting, a pause, the wait until all are ready, watching or waiting for a seat.
void draw_status(Play& play);

}  // namespace kickabout
