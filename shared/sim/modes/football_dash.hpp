#pragma once

#include <optional>

#include "shared/sim/modes/football_kicks.hpp"

namespace kickabout {

// A slide tackle on the ground or a diving header in the air, then the time to get up, then a cooldown.
struct Dash {
    enum class Kind : std::uint8_t { none, slide, dive, last = dive };

    Kind kind = Kind::none;  // This stays set until the dash has cooled down.
    ShortTick since = 0;
    std::int8_t direction = 1;
    bool struck = false;

    // Returns whether a dash began.
    bool advance(Player& player, const Input& input, Tick now, const DashRules& rules);
    bool is_rushing(Tick now, const DashRules& rules) const {
        return kind != Kind::none && age(now) < rules.ticks;
    }
    // Returns whether the player is rushing, or still getting up.
    bool is_committed(Tick now, const DashRules& rules) const {
        return kind != Kind::none && age(now) < rules.ticks + rules.recovery_ticks;
    }
    // Rises from 0 as a dash begins to 1 when the next is allowed.
    Fixed readiness(Tick now, const DashRules& rules) const;
    // Returns the shot of a rushing dash, if the ball is within its reach. The shot always goes upfield, so
    // that a dash toward one's own goal is a save.
    std::optional<Shot> shot_at(const Ball& ball, const Player& player, const Rules& rules) const;

    template <class Self, class Fields>
    static void list_fields(Self& self, Fields& fields) {
        fields.choice(self.kind);
        fields.any(self.since);
        fields.number(self.direction, -1, 1);
        fields.flag(self.struck);
    }

    friend bool operator==(const Dash&, const Dash&) = default;

private:
    int age(Tick now) const { return ticks_since(since, now); }
};

}  // namespace kickabout
