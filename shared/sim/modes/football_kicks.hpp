#pragma once

#include "shared/sim/events.hpp"
#include "shared/sim/modes/football_rules.hpp"

namespace kickabout {

struct Rules;

constexpr bool is_kick(Action action) {
    return action == Action::kick || action == Action::lob;
}

// A pass and a bicycle kick are both made by kicking with down held.
enum class Stroke : std::uint8_t { kick, lob, pass, bicycle, last = bicycle };

// What a strike gives the ball.
struct Shot {
    Vec2 velocity;
    int spin = 0;
    EventKind event = EventKind::kick;
};

// A kick in progress: wind-up, then the ticks in which it can strike, then recovery. Holding the key keeps it
// at the top of its wind-up, where it charges.
struct Swing {
    static constexpr int max_ticks = 3 * KickRules::max_part_ticks;
    // A key that is down this much longer than the wind-up was still only tapped.
    static constexpr int slow_tap_ticks = 4;
    // A released charge strikes this much later, which gives the news of it a head start over the network.
    static constexpr int release_ticks = 6;
    static constexpr int max_held_ticks = 2 * ChargeRules::max_ticks;

    std::uint8_t ticks = 0;  // This counts from 1, and is 0 when the player is not kicking.
    Stroke stroke = Stroke::kick;
    bool struck = false;
    Action queued = Action::none;
    std::uint8_t held_ticks = 0;
    bool released = false;

    // Returns whether a new kick began, or a charged one was let go.
    bool advance(const Input& input, bool grounded, const FootballRules& rules);
    bool is_charging() const { return held_ticks > slow_tap_ticks && !released; }
    // Returns the strength of the charge, from 0 to 1.
    Fixed power(const ChargeRules& rules) const {
        return Fixed(std::clamp(held_ticks - slow_tap_ticks, 0, rules.ticks)) / rules.ticks;
    }
    bool can_land(const KickRules& rules) const {
        return !struck && ticks > rules.wind_up_ticks && ticks <= rules.wind_up_ticks + rules.strike_ticks;
    }

    template <class Self, class Fields>
    static void list_fields(Self& self, Fields& fields) {
        fields.number(self.ticks, 0, max_ticks);
        fields.choice(self.stroke);
        fields.flag(self.struck);
        fields.choice(self.queued);
        fields.number(self.held_ticks, 0, max_held_ticks);
        fields.flag(self.released);
    }

    friend bool operator==(const Swing&, const Swing&) = default;
};

bool can_strike(Stroke stroke, const Player& player, const Ball& ball, const Rules& rules);

// Returns the shot that the swing gives if it lands now.
Shot shot_of(const Swing& swing, const Player& player, const Ball& ball, const Rules& rules);

}  // namespace kickabout
