#include "client/settings/shortcuts.hpp"

#include <fmt/format.h>

#include "client/input/key_labels.hpp"

namespace kickabout {

std::string replace_shortcuts(KeyBindings& bindings) {
    std::string changes;
    const auto replace_in = [&](KeySet& set, const KeySet& usual, const std::string& whose) {
        for (Control control = 0; control < controls.size(); ++control) {
            std::vector<SDL_Scancode>& keys = set[control];
            const std::vector<SDL_Scancode> before = keys;
            if (std::erase_if(keys, is_shortcut) == 0) continue;
            if (keys.empty()) bindings.offer(set, control, usual[control]);
            for (int key = SDL_SCANCODE_A; key <= SDL_SCANCODE_0 && keys.empty(); ++key)
                bindings.offer(set, control, {static_cast<SDL_Scancode>(key)});
            changes += fmt::format("{}“{}” is now “{}”, not “{}”. ", whose, controls[control].label,
                                   labels_of(keys), labels_of(before));
        }
    };
    const KeyBindings usual = KeyBindings::defaults();
    replace_in(bindings.alone, usual.alone, "");
    for (std::size_t player = 0; player < max_keyboard_sharers; ++player)
        replace_in(bindings.sharing[player], usual.sharing[player], fmt::format("Player {}'s ", player + 1));
    return changes.empty() ? "" : changes + "Browser and system shortcuts could close the game.";
}

}  // namespace kickabout
