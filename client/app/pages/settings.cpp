#include "client/app/pages/pages.hpp"
#include "client/app/shell.hpp"

namespace kickabout {
namespace {

void show_frame_cap(Menu& menu, int& cap) {
    const auto label = [](int fps) { return fps == 0 ? "The display's" : std::to_string(fps); };
    std::vector caps{0, 30, 60, 120, 144, 240, 360};
    if (std::ranges::count(caps, cap) == 0) caps.push_back(cap);
    std::vector<std::string> labels(caps.size());
    std::ranges::transform(caps, labels.begin(), label);
    int index = static_cast<int>(std::ranges::find(caps, cap) - caps.begin());
    menu.choice("Frames a second", index, labels);
    cap = caps[index];
}

}  // namespace

Page settings_page(Shell& shell) {
    const auto show = [&shell](Menu& menu) {
        Settings& settings = shell.settings();
        if (!shell.settings_file.problem().empty())
            menu.note(as_sentence(shell.settings_file.problem()), palette::orange);
        if (menu.button("Keys and gamepads", palette::blue)) shell.pages.open(keys_page(shell));
        menu.slider("Volume", settings.volumes.master, {.unit = "%"});
        menu.slider("Effects", settings.volumes.effects, {.unit = "%"});
        menu.slider("Crowd", settings.volumes.crowd, {.unit = "%"});
        menu.toggle("Fullscreen", settings.fullscreen);
        menu.toggle("Vsync", settings.vsync);
        show_frame_cap(menu, settings.frame_cap);
        menu.toggle("Reduce motion", settings.reduce_motion);
        menu.toggle("Goal replays", settings.goal_replays);
        menu.toggle("Record matches", settings.record_matches);
    };
    return {PageId::settings, "Settings", show};
}

}  // namespace kickabout
