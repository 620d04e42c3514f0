#pragma once

#include <cstdint>

#include "shared/sim/geometry.hpp"
#include "shared/sim/input.hpp"
#include "shared/sim/rules.hpp"
#include "shared/sim/tick.hpp"

namespace kickabout {

enum class PlayerState : std::uint8_t {
    idle,
    move_forward,
    move_backward,
    jump,
    kick,
    volley,
    celebrate,
    sulk,
    run,
    walk,
    charge,
    slide,
    dive,
    bicycle,
    trap,
    last = trap
};

// A state's name is also the name of its animation.
constexpr const char* name_of(PlayerState state) {
    constexpr std::array names{"idle",   "move_forward", "move_backward", "jump",    "kick",
                               "volley", "celebrate",    "sulk",          "run",     "walk",
                               "charge", "slide",        "dive",          "bicycle", "trap"};
    return names[static_cast<std::size_t>(state)];
}

struct Player {
    Vec2 position;  // This is the middle of the soles.
    Vec2 velocity;
    Input input;  // This is the input that was applied last.
    bool present = false;
    bool grounded = false;
    std::int8_t facing_x = 1, facing_y = 0;
    PlayerState state = PlayerState::idle;
    ShortTick state_since = 0;
    std::uint8_t cuts = 0;  // This changes when the body is put somewhere, so that the picture jumps too.

    Box hitbox(const PlayerRules& rules) const {
        const Fixed half_width = Fixed(rules.width) / 2;
        return {{position.x - half_width, position.y - rules.height}, {position.x + half_width, position.y}};
    }

    // Entering the state that the player is already in leaves its animation running.
    void enter(PlayerState next, Tick now) {
        if (next != state) state_since = shorten(now);
        state = next;
    }

    friend bool operator==(const Player&, const Player&) = default;
};

constexpr int max_balls = 64;

struct Ball {
    static constexpr int ticks_to_sleep = 15, max_spin = 100;
    Vec2 position;  // This is the ball's centre.
    Vec2 velocity;
    std::uint8_t radius = BallRules::min_radius;
    std::uint8_t cuts = 0;
    std::uint8_t still_ticks = 0;
    std::int8_t spin = 0;  // Positive spin is clockwise.

    bool asleep() const { return still_ticks >= ticks_to_sleep; }

    friend bool operator==(const Ball&, const Ball&) = default;
};

constexpr int max_cuts = 3;

template <class Body>
void put(Body& body, Vec2 position) {
    body.position = position;
    body.velocity = {};
    body.cuts = (body.cuts + 1) % (max_cuts + 1);
}

}  // namespace kickabout
