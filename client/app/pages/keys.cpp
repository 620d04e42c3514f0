#include <fmt/format.h>

#include "client/app/pages/pages.hpp"
#include "client/app/shell.hpp"

namespace kickabout {
namespace {

Page key_prompt(Shell& shell, KeySet& set, Control control) {
    const auto show = [&shell, &set, control](Menu& menu) {
        menu.note(shell.controls.thumbs()
                      ? "This needs a keyboard. Close this page to leave the key as it is."
                      : "Press the key to use. Esc leaves it as it is.",
                  palette::white, 21);
        const std::optional<SDL_Scancode> key = menu.input().key();
        if (!key || key == SDL_SCANCODE_ESCAPE || *SDL_GetScancodeName(*key) == 0) return;
        if (is_reserved(*key))
            return shell.toast.show(label_of(*key) + " is kept for the game itself. Press another.");
        if (is_shortcut(*key))
            return shell.toast.show(label_of(*key) +
                                    " makes shortcuts that could close the game. Press another.");
        KeyBindings& bindings = shell.settings().keys;
        const KeySet before = set;
        if (const std::optional<Control> other = bindings.bind(set, control, *key)) {
            shell.toast.show(
                fmt::format("{} was taken from {}“{}”.", label_of(*key),
                            before[*other] == set[*other] || other == control ? "another player's " : "",
                            controls[*other].label));
        }
        menu.close();
    };
    return {PageId::key_prompt, std::string(controls[control].label), show};
}

std::string describe_pad() {
    std::string text = "On a gamepad, the stick or the D-pad moves";
    for (const Button& button : all_buttons) {
        const ControlInfo& control = controls[control_for(button)];
        text.append(button == all_buttons.back() ? " and " : ", ")
            .append(control.pad_label)
            .append(" ")
            .append(control.does);
    }
    return text + ".";
}

}  // namespace

Page keys_page(Shell& shell) {
    auto show = [&shell, whose = 0](Menu& menu) mutable {
        KeyBindings& bindings = shell.settings().keys;
        menu.choice("Keys for", whose,
                    {"Playing alone", "Player 1 of several", "Player 2", "Player 3", "Player 4"});
        KeySet& set = whose == 0 ? bindings.alone : bindings.sharing[whose - 1];
        for (Control control = 0; control < controls.size(); ++control) {
            if (!controls[control].has_own_keys()) continue;
            if (menu.entry(std::string(controls[control].label), labels_of(set[control])))
                shell.pages.open(key_prompt(shell, set, control));
        }
        if (menu.button("Reset all keys", palette::blue)) bindings = KeyBindings::defaults();
        menu.note(describe_pad());
    };
    return {PageId::keys, "Keys and gamepads", show};
}

}  // namespace kickabout
