#include "client/app/pages/pages.hpp"
#include "client/app/play.hpp"
#include "client/app/title.hpp"

namespace kickabout {

Page front_page(Shell& shell) {
    const auto show = [&shell](Menu& menu) {
        if (menu.button("Play", palette::green)) shell.start<Play>(solo_destination(shell.flags));
        if (menu.button("Host", palette::blue)) shell.pages.open(host_page(shell));
        if (menu.button("Join", palette::blue)) shell.pages.open(join_page(shell));
        if (menu.button("Replays", palette::night)) shell.pages.open(replays_page(shell));
        if (menu.button("Settings", palette::night)) shell.pages.open(settings_page(shell));
        if (menu.button("You: " + shell.players().front().name, palette::night))
            shell.pages.open(players_page(shell, nullptr));
        shell.quitting |= menu.button("Quit", palette::night);
    };
    return {.id = PageId::front,
            .title = "Title",
            .show = show,
            .place = Page::Place::title,
            .width = 290,
            .closable = false};
}

Page cancel_page(Shell& shell) {
    const auto show = [&shell](Menu& menu) {
        if (menu.button("Cancel") || menu.input().nav() == Nav::back) shell.start<Title>();
    };
    return {.id = PageId::connecting,
            .title = "Connecting",
            .show = show,
            .place = Page::Place::bottom,
            .width = 220,
            .closable = false};
}

}  // namespace kickabout
