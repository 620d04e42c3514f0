#include "client/app/status_line.hpp"

#include <fmt/format.h>

#include <fmt/ranges.h>
#include "client/app/play.hpp"

namespace kickabout {

namespace {

void draw_pause(Canvas& canvas, const RoomState& state, const std::string& hint) {
    const Point middle = screen_size(canvas) * 0.5;
    canvas.fill(canvas.view().visible, palette::faded(palette::ink, state.resumes_in > 0 ? 0.15 : 0.45));
    if (state.resumes_in > 0)
        return draw_banner(canvas, std::to_string(state.resumes_in), middle - Point{0, 120}, 150,
                           palette::yellow, 1);
    draw_banner(canvas, "Paused", middle - Point{0, 120}, 96, palette::yellow, 1);
    if (!hint.empty())
        draw_tag(canvas, hint, middle - Point{0, 40}, 21, palette::night, palette::white, 1,
                 2 * middle.x - 50);
}

std::string hint_for_a_pause(Play& play, const char* to_the_menu) {
    const RoomState& state = play.room_state();
    const RosterPerson* me = play.session().own_entry();
    if (state.outage) return "The server lost touch with the players, and is waiting for them.";
    if (play.may_end_the_pause()) return fmt::format("{} the menu, to resume.", to_the_menu);
    return me && me->seated ? fmt::format("You can resume in {} s.", state.pause_left) : "";
}

void draw_proposal(Play& play, Device device) {
    Canvas& canvas = play.shell().canvas;
    const Point screen = screen_size(canvas);
    const std::string what_next = !play.is_asked_to_agree()    ? "Waiting for the players to agree"
                                  : device == Device::keyboard ? "Press F1 to agree, or play on"
                                                               : "Agree in the menu, or play on";
    draw_tag(canvas, fmt::format("{}. {}.", play.room_state().proposal->text, what_next), {screen.x / 2, 126},
             20, palette::yellow, palette::ink, 1, screen.x - 50);
}

void draw_ready_check(Play& play, Device device) {
    Canvas& canvas = play.shell().canvas;
    const Roster& roster = play.replica().roster();
    std::vector<std::string> awaited;
    for (const RosterPerson& person : roster.people) {
        if (person.seated && !roster.state.is_ready(person.id)) awaited.push_back(person.name);
    }
    const double middle = screen_size(canvas).x / 2, widest = 2 * middle - 50;
    const bool at_result = play.replica().world().phase == Phase::over;
    if (!at_result)
        draw_tag(canvas,
                 awaited.empty() ? "Waiting for an opponent"
                                 : fmt::format("Not ready yet: {}", fmt::join(awaited, ", ")),
                 {middle, 80}, 18, palette::night, palette::white, 1, widest);
    if (at_result || !play.is_asked_if_ready() || roster.state.is_ready(play.session().own_entry()->id))
        return;
    const char* how = device == Device::gamepad ? "Click the left stick"
                      : device == Device::touch ? "Open the menu"
                                                : "Press F1";
    draw_tag(canvas, fmt::format("{} when you are ready", how), {middle, 126}, 24, palette::yellow,
             palette::ink, 1, widest);
}

void draw_cup_news(Play& play) {
    Canvas& canvas = play.shell().canvas;
    const Point screen = screen_size(canvas);
    const Phase phase = play.replica().world().phase;
    if (phase == Phase::warmup)
        draw_tag(canvas, "The tie kicks off soon after everyone is here", {screen.x / 2, 80}, 20,
                 palette::yellow, palette::ink, 1, screen.x - 50);
    if (phase != Phase::over) return;
    const std::optional<Bracket>& cup = play.league().cup;
    if (!cup) return;
    if (const std::optional<int> champion = cup->champion())
        draw_tag(canvas, fmt::format("{} wins {}!", cup->name_of(*champion), cup->name),
                 {screen.x / 2, screen.y - 110}, 44, palette::yellow, palette::ink, 1, screen.x - 120);
}

}  // namespace

void draw_status(Play& play) {
    Canvas& canvas = play.shell().canvas;
    const Point bottom{screen_size(canvas).x / 2, screen_size(canvas).y - 34};
    const Device device = play.shell().couch.last_used();
    const char* to_the_menu = device == Device::gamepad ? "Start opens"
                              : device == Device::touch ? "Open"
                                                        : "Esc opens";
    const double widest = screen_size(canvas).x - 50;
    const RosterPerson* me = play.session().own_entry();
    if (play.room_state().is_tie) {
        draw_cup_news(play);
    } else if (play.room_state().holding) {
        draw_ready_check(play, device);
    }
    if (play.room_state().paused) draw_pause(canvas, play.room_state(), hint_for_a_pause(play, to_the_menu));
    if (play.room_state().proposal) draw_proposal(play, device);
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
                 play.room_state().locked ? "Watching. The teams are locked."
                 : me->seat_choice == SeatChoice::watch
                     ? fmt::format("Watching. {} the menu, to play.", to_the_menu)
                     : fmt::format("Waiting for a seat: number {} in the queue", ahead + 1),
                 bottom, 19, palette::night, palette::white, 1, widest);
    }
}

}  // namespace kickabout
