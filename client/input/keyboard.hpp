#pragma once

#include <SDL_scancode.h>

#include <bitset>
#include <string>
#include <vector>

#include "shared/sim/input.hpp"

union SDL_Event;

namespace kickabout {

enum class Control { left, right, up, down, kick, lob, gravity };

// By position on the keyboard, so that WASD is the same four keys on any layout.
struct KeyBinding {
    SDL_Scancode key;
    Control control;
};

std::vector<KeyBinding> lone_player_keys();

// One player's keys, as inputs.
class Keyboard {
public:
    explicit Keyboard(std::vector<KeyBinding> bindings) : bindings_(std::move(bindings)) {}

    void handle(const SDL_Event& event);
    // Call once a tick. A key that went down since the last call counts, even if it is up again.
    Input take_input();
    // Of the first key bound to it, as printed on this keyboard.
    std::string name_of(Control control) const;

private:
    using Keys = std::bitset<SDL_NUM_SCANCODES>;

    bool any_of(const Keys& keys, Control control) const;

    std::vector<KeyBinding> bindings_;
    Keys held_, pressed_;
};

}  // namespace kickabout
