#include "client/app/browser/greeting.hpp"

#include "client/app/pages/name.hpp"
#include "client/app/play.hpp"

namespace kickabout {

Greeting::Greeting(Shell& shell, const Destination& destination) : shell_(shell), destination_(destination) {}

// There is nothing behind the question, so it comes back if it is cancelled.
void Greeting::update(Time) {
    if (shell_.pages.empty()) with_own_name(shell_, [this] { shell_.start<Play>(destination_); });
}

void Greeting::draw(double) {
    Canvas& canvas = shell_.canvas;
    canvas.begin_frame(palette::night);
    shell_.begin_overlay();
    const Point screen = screen_size(canvas);
    draw_banner(canvas, "KICKABOUT", {screen.x / 2, std::min(screen.y - 90, 480.0)}, 110, palette::yellow, 1);
}

}  // namespace kickabout
