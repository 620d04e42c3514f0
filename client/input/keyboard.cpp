#include "client/input/keyboard.hpp"

#include <SDL_events.h>

#include <algorithm>

namespace kickabout {

std::vector<KeyBinding> lone_player_keys() {
    return {{SDL_SCANCODE_LEFT, Control::left},   {SDL_SCANCODE_A, Control::left},
            {SDL_SCANCODE_RIGHT, Control::right}, {SDL_SCANCODE_D, Control::right},
            {SDL_SCANCODE_UP, Control::up},       {SDL_SCANCODE_W, Control::up},
            {SDL_SCANCODE_DOWN, Control::down},   {SDL_SCANCODE_S, Control::down},
            {SDL_SCANCODE_SPACE, Control::kick},  {SDL_SCANCODE_LSHIFT, Control::lob},
            {SDL_SCANCODE_RSHIFT, Control::lob},  {SDL_SCANCODE_X, Control::lob},
            {SDL_SCANCODE_G, Control::gravity}};
}

void Keyboard::handle(const SDL_Event& event) {
    if ((event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) || event.key.repeat != 0) return;
    held_[event.key.keysym.scancode] = event.type == SDL_KEYDOWN;
    if (event.type == SDL_KEYDOWN) pressed_[event.key.keysym.scancode] = true;
}

Input Keyboard::take_input() {
    const Keys active = held_ | pressed_;
    const auto axis = [&](Control less, Control more) {
        return static_cast<std::int8_t>(any_of(active, more) - any_of(active, less));
    };
    Input input{.move_x = axis(Control::left, Control::right),
                .move_y = axis(Control::up, Control::down),
                .jump = any_of(active, Control::up)};
    if (any_of(pressed_, Control::kick)) input.action = Action::kick;
    if (any_of(pressed_, Control::lob)) input.action = Action::lob;
    if (any_of(pressed_, Control::gravity)) input.action = Action::switch_gravity;
    pressed_.reset();
    return input;
}

std::string Keyboard::name_of(Control control) const {
    const auto binding = std::ranges::find(bindings_, control, &KeyBinding::control);
    return binding == bindings_.end() ? "" : SDL_GetKeyName(SDL_GetKeyFromScancode(binding->key));
}

bool Keyboard::any_of(const Keys& keys, Control control) const {
    return std::ranges::any_of(bindings_, [&](const KeyBinding& binding) {
        return binding.control == control && keys[binding.key];
    });
}

}  // namespace kickabout
