#include <fmt/core.h>

#include "client/app/pages/pages.hpp"
#include "client/app/play.hpp"
#include "client/app/title.hpp"

namespace kickabout {
namespace {

void show_wishes(Menu& menu, Play& play) {
    const bool has_teams = info_of(play.visit().stage().mode).has_teams;
    const auto offer = [&](const char* label, Wish wish) {
        if (!menu.button(label)) return;
        play.session().ask(ChangeWish{wish});
        play.shell().pages.close_all();
    };
    menu.row(has_teams ? 3 : 1);
    if (has_teams) {
        offer("Left team", Wish::left_team);
        offer("Right team", Wish::right_team);
    }
    const RosterPerson* me = play.session().own_entry();
    me && me->wish == Wish::watch ? offer("Play", Wish::play) : offer("Watch", Wish::watch);
}

}  // namespace

Page pause_page(Play& play) {
    const auto show = [&play](Menu& menu) {
        Shell& shell = play.shell();
        if (menu.button("Resume", palette::green) || menu.input().nav() == Nav::done) menu.close();
        if (play.visit().stage().mode != Mode::clubhouse &&
            menu.button("Back to the clubhouse", palette::blue))
            play.go_to({.mode = Mode::clubhouse});
        if (menu.button("Rooms", palette::blue)) shell.pages.open(rooms_page(play));
        if (play.connection().destination().hosting && menu.button("Invite your friends", palette::blue))
            shell.pages.open(invitation_page(play));
        show_wishes(menu, play);
        menu.row(2);
        if (menu.button("Scoreboard")) shell.pages.open(scoreboard_page(play));
        if (menu.button("Chat")) shell.pages.open(chat_page(play));
        menu.row(3);
        if (menu.button("Players here")) shell.pages.open(players_page(shell, &play));
        if (menu.button("Settings")) shell.pages.open(settings_page(shell));
        if (menu.button("Network")) shell.pages.open(network_page(play));
        if (menu.button(play.connection().destination().hosting ? "Stop hosting" : "Leave", palette::red))
            shell.start<Title>();
    };
    return {"Menu", show};
}

Page chat_page(Play& play) {
    const bool by_keys = play.shell().couch.last_used() == Device::keyboard;
    Page page =
        text_page({chat_page_title, "", max_chat_characters}, !by_keys, [&play](const std::string& text) {
            play.chat().submit(text, play.session(), Clock::now());
            play.shell().pages.close_all();
        });
    if (by_keys) {
        page.place = Page::Place::top;
        page.width = 800;
    }
    return page;
}

Page network_page(Play& play) {
    const auto show = [&play](Menu& menu) {
        play.link_view().draw_graphs(menu);
        menu.heading("Make the link worse");
        LinkFaults faults = play.connection().faults();
        bool changed = menu.slider("Lag", faults.lag_ms, {std::max(500.0, faults.lag_ms), 25, " ms"});
        changed |= menu.slider("Jitter", faults.jitter_ms, {std::max(100.0, faults.jitter_ms), 5, " ms"});
        changed |= menu.slider("Loss", faults.loss_percent, {std::max(30.0, faults.loss_percent), 1, "%"});
        if (changed) play.connection().set_faults(faults);
        if (play.shell().pages.has_devices() && menu.button("Back")) menu.close();
    };
    return {.title = network_page_title, .show = show, .place = Page::Place::corner, .width = 380};
}

void draw_status(Play& play) {
    Canvas& canvas = play.shell().canvas;
    const Point bottom{screen_size(canvas).x / 2, screen_size(canvas).y - 34};
    const char* menu_key = play.shell().couch.last_used() == Device::gamepad ? "Start" : "Esc";
    const RosterPerson* me = play.session().own_entry();
    if (const auto since = play.session().lost_since()) {
        const double left = std::max(0.0, to_seconds(*since + Session::give_up_after - Clock::now()));
        canvas.fill(canvas.view().visible, palette::faded(palette::ink, 0.5));
        draw_banner(canvas, "Reconnecting…", screen_size(canvas) * 0.5, 72, palette::yellow, 1);
        draw_tag(canvas,
                 fmt::format("Trying for {:.0f} more seconds. {} opens the menu, to leave.", left, menu_key),
                 screen_size(canvas) * 0.5 + Point{0, 80}, 21, palette::night, palette::white);
    } else if (me && !me->seated && !play.shell().pages.has_devices()) {
        const RosterPerson* first = play.visit().roster().people.data();
        const auto ahead = std::count_if(first, me, [](const RosterPerson& person) {
            return !person.seated && person.wish != Wish::watch;
        });
        draw_tag(canvas,
                 me->wish == Wish::watch
                     ? fmt::format("Watching. {} opens the menu, to play.", menu_key)
                     : fmt::format("Waiting for a seat: number {} in the queue", ahead + 1),
                 bottom, 19, palette::night, palette::white);
    }
}

}  // namespace kickabout
