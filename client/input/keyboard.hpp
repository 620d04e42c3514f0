#pragma once

#include <SDL_events.h>

#include <SDL_keycode.h>

#include "client/input/controls.hpp"
#include "client/input/key_labels.hpp"

namespace kickabout {

// SDLK_UNKNOWN for any other kind of event, and for a repeat.
SDL_Keycode key_pressed_in(const SDL_Event& event);

class Keyboard {
public:
    void handle(const SDL_Event& event);
    // Call once a tick for each player.
    Reading take_reading(const KeySet& keys);

private:
    std::bitset<SDL_NUM_SCANCODES> held_, pressed_;
};

}  // namespace kickabout
