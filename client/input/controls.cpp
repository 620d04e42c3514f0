#include "client/input/controls.hpp"

#include <span>

namespace kickabout {

Reading& Reading::operator|=(const Reading& other) {
    held |= other.held;
    pressed |= other.pressed;
    return *this;
}

Input Reading::to_input() const {
    const auto active = [this](Control control) { return held.has(control) || pressed.has(control); };
    const auto axis = [&](Control less, Control more) {
        return static_cast<std::int8_t>(active(more) - active(less));
    };
    Input input{.move_x = axis(Control::left, Control::right),
                .move_y = axis(Control::up, Control::down),
                .jump = active(Control::jump)};
    if (pressed.has(Control::kick)) input.action = Action::kick;
    if (pressed.has(Control::lob)) input.action = Action::lob;
    if (pressed.has(Control::gravity)) input.action = Action::switch_gravity;
    return input;
}

KeyBindings KeyBindings::defaults() {
    const auto one_each = [](const std::array<SDL_Scancode, control_names.size()>& keys) {
        KeySet set;
        for (std::size_t control = 0; control < keys.size(); ++control) set[control] = {keys[control]};
        return set;
    };
    return {.alone = {{{SDL_SCANCODE_LEFT, SDL_SCANCODE_A},
                       {SDL_SCANCODE_RIGHT, SDL_SCANCODE_D},
                       {SDL_SCANCODE_UP, SDL_SCANCODE_W},
                       {SDL_SCANCODE_DOWN, SDL_SCANCODE_S},
                       {SDL_SCANCODE_SPACE},
                       {SDL_SCANCODE_X, SDL_SCANCODE_LSHIFT},
                       {SDL_SCANCODE_G}}},
            .sharing = {one_each({SDL_SCANCODE_A, SDL_SCANCODE_D, SDL_SCANCODE_W, SDL_SCANCODE_S,
                                  SDL_SCANCODE_SPACE, SDL_SCANCODE_LSHIFT, SDL_SCANCODE_G}),
                        one_each({SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP, SDL_SCANCODE_DOWN,
                                  SDL_SCANCODE_RSHIFT, SDL_SCANCODE_SLASH, SDL_SCANCODE_PERIOD}),
                        one_each({SDL_SCANCODE_J, SDL_SCANCODE_L, SDL_SCANCODE_I, SDL_SCANCODE_K,
                                  SDL_SCANCODE_H, SDL_SCANCODE_N, SDL_SCANCODE_U}),
                        one_each({SDL_SCANCODE_KP_4, SDL_SCANCODE_KP_6, SDL_SCANCODE_KP_8, SDL_SCANCODE_KP_5,
                                  SDL_SCANCODE_KP_0, SDL_SCANCODE_KP_PERIOD, SDL_SCANCODE_KP_7})}};
}

void KeyBindings::bind(KeySet& set, Control control, SDL_Scancode key) {
    std::vector<SDL_Scancode>& keys = set[static_cast<std::size_t>(control)];
    const SDL_Scancode replaced = keys.empty() || keys.front() == key ? SDL_SCANCODE_UNKNOWN : keys.front();
    if (!keys.empty()) keys.erase(keys.begin());
    for (KeySet& rival : &set == &alone ? std::span(&alone, 1) : std::span<KeySet>(sharing)) {
        for (std::vector<SDL_Scancode>& others : rival) {
            // A swap leaves no control without a key.
            if (std::erase(others, key) > 0 && others.empty() && &others != &keys &&
                replaced != SDL_SCANCODE_UNKNOWN)
                others = {replaced};
        }
    }
    keys.insert(keys.begin(), key);
}

bool is_reserved(SDL_Scancode key) {
    return key == SDL_SCANCODE_ESCAPE || key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_TAB ||
           (key >= SDL_SCANCODE_F1 && key <= SDL_SCANCODE_F12);
}

}  // namespace kickabout
