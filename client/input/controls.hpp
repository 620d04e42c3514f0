#pragma once

#include <SDL_scancode.h>

#include <array>
#include <bitset>
#include <vector>

#include "shared/sim/input.hpp"

namespace kickabout {

enum class Control { left, right, up, down, kick, lob, gravity, jump };

// Those that have keys. On a keyboard, up also jumps.
constexpr std::array control_names{"left", "right", "up", "down", "kick", "lob", "gravity"};

class ControlSet {
public:
    bool has(Control control) const { return bits_[static_cast<std::size_t>(control)]; }
    void add(Control control) { bits_.set(static_cast<std::size_t>(control)); }
    ControlSet& operator|=(const ControlSet& other) {
        bits_ |= other.bits_;
        return *this;
    }

private:
    std::bitset<control_names.size() + 1> bits_;
};

// What a device did during one tick.
struct Reading {
    ControlSet held, pressed;

    Reading& operator|=(const Reading& other);
    // A control that went down counts, even if it is up again.
    Input to_input() const;
};

// One player's keys, by control. Scancodes are places, so WASD is the same four keys on any layout.
using KeySet = std::array<std::vector<SDL_Scancode>, control_names.size()>;

struct KeyBindings {
    KeySet alone;
    std::array<KeySet, 4> sharing;  // by local player

    static KeyBindings defaults();
    // Makes `key` the first for that control, and takes it from whatever else it would clash with.
    void bind(KeySet& set, Control control, SDL_Scancode key);

    bool operator==(const KeyBindings&) const = default;
};

// Keys that the game itself uses.
bool is_reserved(SDL_Scancode key);

}  // namespace kickabout
