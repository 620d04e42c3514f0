#include "client/app/browser/greeting.hpp"

#include "client/app/play.hpp"
#include "shared/system/name_key.hpp"

namespace kickabout {

Greeting::Greeting(Shell& shell, const Destination& destination) : shell_(shell), destination_(destination) {
    shell.ask({"Your name", "", max_name_characters, "What should the others call you?"},
              [&shell](const std::string& name) {
                  if (!NameKey(name).is_blank()) shell.settings().players.front().name = trimmed_name(name);
              });
}

// Whoever gives no name plays without one.
void Greeting::update(Time) {
    if (shell_.pages.empty()) shell_.start<Play>(destination_);
}

void Greeting::draw(double) {
    Canvas& canvas = shell_.canvas;
    canvas.begin_frame(palette::night);
    shell_.begin_overlay();
    const Point screen = screen_size(canvas);
    draw_banner(canvas, "KICKABOUT", {screen.x / 2, std::min(screen.y - 90, 480.0)}, 110, palette::yellow, 1);
}

}  // namespace kickabout
