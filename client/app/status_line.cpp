#include "client/app/status_line.hpp"

#include <fmt/format.h>

#include "client/app/play.hpp"

namespace kickabout {

void draw_status(Play& play) {
    Canvas& canvas = play.shell().canvas;
    const Point bottom{screen_size(canvas).x / 2, screen_size(canvas).y - 34};
    const Device device = play.shell().couch.last_used();
    const char* to_the_menu = device == Device::gamepad ? "Start opens"
                              : device == Device::touch ? "Open"
                                                        : "Esc opens";
    const double widest = screen_size(canvas).x - 50;
    const RosterPerson* me = play.session().own_entry();
    if (const auto since = play.session().lost_since()) {
        const double left = std::max(0.0, to_seconds(*since + Session::give_up_after - Clock::now()));
        canvas.fill(canvas.view().visible, palette::faded(palette::ink, 0.5));
        draw_banner(canvas, "Reconnecting…", screen_size(canvas) * 0.5, 72, palette::yellow, 1);
        draw_tag(canvas,
                 fmt::format("Trying for {:.0f} more seconds. {} the menu, to leave.", left, to_the_menu),
                 screen_size(canvas) * 0.5 + Point{0, 80}, 21, palette::night, palette::white, 1, widest);
    } else if (me && !me->seated && !play.shell().pages.has_devices()) {
        const RosterPerson* first = play.replica().roster().people.data();
        const auto ahead = std::count_if(first, me, [](const RosterPerson& person) {
            return !person.seated && person.seat_choice != SeatChoice::watch;
        });
        draw_tag(canvas,
                 me->seat_choice == SeatChoice::watch
                     ? fmt::format("Watching. {} the menu, to play.", to_the_menu)
                     : fmt::format("Waiting for a seat: number {} in the queue", ahead + 1),
                 bottom, 19, palette::night, palette::white, 1, widest);
    }
}

}  // namespace kickabout
