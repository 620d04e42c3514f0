#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace kickabout {

constexpr int max_room_seats = 32;

// A press: it is in the input of one tick only, however long the key stays down.
enum class Action : std::uint8_t { none, kick, lob, switch_gravity, dash, last = dash };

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
    bool jump = false;                   // Every held button must be declared here, before `action`.
    bool charge = false;                 // This is set for as long as the kick key is down.
    Action action = Action::none;
    Pointer pointer;

    // Returns the best guess at the next input, for when that is not known.
    constexpr Input held() const {
        Input next = *this;
        next.action = Action::none;
        return next;
    }

    friend bool operator==(const Input&, const Input&) = default;
};

// A held button is a flag, set on every tick that its key is down. A pressed one is an Action, of which a
// tick has only one.
class Button {
public:
    constexpr Button(bool Input::*flag) : flag_(flag) {}
    constexpr Button(Action action) : action_(action) {}

    constexpr bool is_held() const { return action_ == Action::none; }
    constexpr bool is_down(const Input& input) const {
        return is_held() ? input.*flag_ : input.action == action_;
    }
    // Returns whether the button can go down without taking the place of another.
    constexpr bool fits(const Input& input) const { return is_held() || input.action == Action::none; }

    constexpr void set(Input& input, bool down) const {
        if (is_held()) {
            input.*flag_ = down;
        } else if (down || is_down(input)) {
            input.action = down ? action_ : Action::none;
        }
    }

    // Calls `visit` with the button's flag, if it is a held button.
    template <class AnyInput, class Visitor>
    constexpr void visit_flag(AnyInput& input, Visitor& visit) const {
        if (is_held()) visit(input.*flag_);
    }

    friend constexpr bool operator==(const Button&, const Button&) = default;

private:
    bool Input::*flag_ = nullptr;
    Action action_ = Action::none;
};

// The wire, snapshots, the server's input buffer and the client's controls all follow this table.
inline constexpr auto all_buttons = std::to_array<Button>(
    {&Input::jump, Action::kick, Action::lob, Action::switch_gravity, &Input::charge, Action::dash});

static_assert(std::ranges::count_if(all_buttons, &Button::is_held) ==
                  offsetof(Input, action) - offsetof(Input, jump),
              "each flag of Input belongs in all_buttons");
static_assert(std::ranges::count(all_buttons, false, &Button::is_held) == static_cast<int>(Action::last),
              "each Action belongs in all_buttons, and Action::last must be the last");

template <class AnyInput, class Visitor>
constexpr void for_each_held_flag(AnyInput& input, Visitor visit) {
    for (const Button& button : all_buttons) button.visit_flag(input, visit);
}

using Inputs = std::array<Input, max_room_seats>;

}  // namespace kickabout
