#include "client/app/edition.hpp"
#include "client/app/pages/pages.hpp"
#include "client/app/saves.hpp"

namespace kickabout {

Page settings_page(Shell& shell) {
    auto show = [&shell, damaged = DamagedSaves(shell)](Menu& menu) mutable {
        Settings& settings = shell.settings();
        damaged.show(menu);
        if (menu.button("Keys and gamepads", palette::blue)) shell.pages.open(keys_page(shell));
        menu.slider("Volume", settings.volumes.master, {.unit = "%"});
        menu.slider("Effects", settings.volumes.effects, {.unit = "%"});
        menu.slider("Crowd", settings.volumes.crowd, {.unit = "%"});
        menu.choice("Input delay under lag", settings.max_input_delay,
                    {"None", "Up to 17 ms", "Up to 33 ms", "Up to 50 ms", "Up to 67 ms"});
        menu.toggle("Reduce motion", settings.reduce_motion);
        menu.toggle("Goal replays", settings.goal_replays);
        show_edition_settings(menu, settings);
    };
    return {PageId::settings, "Settings", show};
}

}  // namespace kickabout
