

#include "client/app/pages/pages.hpp"
#include "client/app/shell.hpp"

namespace kickabout {
namespace {

constexpr std::array control_titles{"Left", "Right", "Up and jump", "Down", "Kick", "Lob", "Switch gravity"};
static_assert(control_titles.size() == control_names.size());

Page key_prompt(KeyBindings& bindings, KeySet& set, std::size_t control) {
    const auto show = [&bindings, &set, control](Menu& menu) {
        menu.note("Press the key to use. Esc leaves it as it is.", palette::white, 21);
        const std::optional<SDL_Scancode> key = menu.input().key();
        if (!key || is_reserved(*key) || *SDL_GetScancodeName(*key) == '\0') return;
        bindings.bind(set, static_cast<Control>(control), *key);
        menu.close();
    };
    return {control_titles[control], show};
}

std::string labels_of(const std::vector<SDL_Scancode>& keys) {
    std::string labels;
    for (const SDL_Scancode key : keys) labels += (labels.empty() ? "" : "  or  ") + label_of(key);
    return labels.empty() ? "None" : labels;
}

}  // namespace

Page keys_page(Shell& shell) {
    auto show = [&shell, whose = 0](Menu& menu) mutable {
        KeyBindings& bindings = shell.settings().keys;
        menu.choice("Keys for", whose,
                    {"Playing alone", "Player 1 of several", "Player 2", "Player 3", "Player 4"});
        KeySet& set = whose == 0 ? bindings.alone : bindings.sharing[whose - 1];
        for (std::size_t control = 0; control < set.size(); ++control) {
            if (menu.entry(control_titles[control], labels_of(set[control])))
                shell.pages.open(key_prompt(bindings, set, control));
        }
        if (menu.button("Reset all keys", palette::blue)) bindings = KeyBindings::defaults();
        menu.note(
            "On a gamepad, the stick or the D-pad moves, A jumps, X kicks, B lobs and Y switches gravity.");
    };
    return {"Keys and gamepads", show};
}

}  // namespace kickabout
