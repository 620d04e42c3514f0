#pragma once

#include "shared/sim/modes/football_dash.hpp"

namespace kickabout {

// What a player is doing, beyond what every mode's players have.
struct Footballer {
    Swing swing;
    Dash dash;
    std::uint8_t stunned_ticks = 0;

    // Moves the player for one tick. `pace` is a share of the usual speed.
    void move(Player& player, int seat, Input input, Fixed pace, const Stage& stage, Tick now,
              Events& events);
    // Runs one tick of kicking. Call this once everyone has moved.
    void swing_leg(Player& player, int seat, Input input, const FootballRules& rules, Tick now,
                   Events& events);
    void stun(int ticks);
    // Knocks over an opponent who is in the way of a slide.
    void tackle(const Player& player, int seat, Footballer& victim, const Player& victims_body,
                const Rules& rules, Tick now, Events& events);

    // Strikes the ball with a boot or a dash, if either meets it now.
    std::optional<Shot> strike(const Player& player, const Ball& ball, const Rules& rules, Tick now);
    // The ball passes through a body that would otherwise block its own shot or pass.
    bool lets_ball_through(const FootballRules& rules, Tick now) const;
    bool is_free_to_trap(const FootballRules& rules, Tick now) const;
    // Gives nothing while the player is only standing, running or jumping.
    std::optional<PlayerState> state(const Player& player, const FootballRules& rules, Tick now) const;

    template <class Self, class Fields>
    static void list_fields(Self& self, Fields& fields) {
        Swing::list_fields(self.swing, fields);
        Dash::list_fields(self.dash, fields);
        fields.number(self.stunned_ticks, 0, std::max(DashRules::max_part_ticks, ChargeRules::max_ticks));
    }

    friend bool operator==(const Footballer&, const Footballer&) = default;
};

}  // namespace kickabout
