#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace kickabout {

constexpr int max_room_seats = 32;

// A press: it is in the input of one tick only, however long the key stays down.
enum class Action : std::uint8_t { none, kick, lob, switch_gravity, last = switch_gravity };

struct Pointer {
    static constexpr int max_coordinate = 4095;

    bool shown = false;
    bool down = false;
    std::int16_t x = 0, y = 0;  // world pixels

    static Pointer at(int x, int y, bool down) {
        const auto clamped = [](int value) {
            return static_cast<std::int16_t>(std::clamp(value, 0, max_coordinate));
        };
        return {true, down, clamped(x), clamped(y)};
    }

    friend bool operator==(const Pointer&, const Pointer&) = default;
};

// What one player asks for in one tick.
struct Input {
    std::int8_t move_x = 0, move_y = 0;  // -1, 0 or 1
    bool jump = false;
    Action action = Action::none;
    Pointer pointer;

    // The best guess at the next input when it is not known.
    constexpr Input held() const {
        Input next = *this;
        next.action = Action::none;
        return next;
    }

    friend bool operator==(const Input&, const Input&) = default;
};

using Inputs = std::array<Input, max_room_seats>;

}  // namespace kickabout
