#include "client/input/keyboard.hpp"

#include <SDL_events.h>

namespace kickabout {

std::string label_of(SDL_Scancode key) {
    const std::string printed = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    return printed.empty() ? SDL_GetScancodeName(key) : printed;
}

SDL_Keycode key_pressed_in(const SDL_Event& event) {
    return event.type == SDL_KEYDOWN && event.key.repeat == 0 ? event.key.keysym.sym : SDLK_UNKNOWN;
}

void Keyboard::handle(const SDL_Event& event) {
    if ((event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) || event.key.repeat != 0) return;
    held_[event.key.keysym.scancode] = event.type == SDL_KEYDOWN;
    if (event.type == SDL_KEYDOWN) pressed_[event.key.keysym.scancode] = true;
}

Reading Keyboard::take_reading(const KeySet& keys) {
    Reading reading;
    for (std::size_t control = 0; control < keys.size(); ++control) {
        for (const SDL_Scancode key : keys[control]) {
            if (held_[key]) reading.held.add(static_cast<Control>(control));
            if (pressed_[key]) reading.pressed.add(static_cast<Control>(control));
            pressed_[key] = false;
        }
    }
    if (reading.held.has(Control::up) || reading.pressed.has(Control::up)) reading.held.add(Control::jump);
    return reading;
}

}  // namespace kickabout
