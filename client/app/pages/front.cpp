#include "client/app/edition.hpp"
#include "client/app/pages/pages.hpp"
#include "client/app/title.hpp"

namespace kickabout {

Page front_page(Shell& shell) {
    const auto show = [&shell](Menu& menu) { show_front_menu(menu, shell); };
    return {.id = PageId::front,
            .title = "Title",
            .show = show,
            .place = Page::Place::title,
            .width = 290,
            .closable = false};
}

void show_own_buttons(Menu& menu, Shell& shell) {
    if (menu.button("Settings", palette::night)) shell.pages.open(settings_page(shell));
    if (menu.button("You: " + shell.players().front().name, palette::night))
        shell.pages.open(players_page(shell, nullptr));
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
