#include "client/input/keyboard.hpp"

#include <SDL_events.h>

namespace kickabout {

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
    for (Control control = 0; control < controls.size(); ++control) {
        for (const SDL_Scancode key : keys[keyed_by(control)]) {
            if (held_[key]) reading.held.set(control);
            if (pressed_[key]) reading.pressed.set(control);
        }
    }
    for (const std::vector<SDL_Scancode>& bound : keys) {
        for (const SDL_Scancode key : bound) pressed_[key] = false;
    }
    return reading;
}

}  // namespace kickabout
