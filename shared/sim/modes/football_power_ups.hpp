#pragma once

#include "shared/sim/events.hpp"
#include "shared/sim/modes/football_goals.hpp"
#include "shared/sim/modes/football_move_rules.hpp"

namespace kickabout {

// Replays store these numbers, so a new one goes at the end.
enum class Power : std::uint8_t {
    none,
    big_goal,    // The opponents' goal grows.
    small_goal,  // The takers' own goal shrinks.
    heavy_ball,
    bouncy_ball,
    second_ball,
    freeze,  // The opponents are frozen.
    speed,
    last = speed
};

// One badge at a time hangs over the pitch, for a player or the ball to take, and one power is in force.
struct PowerUps {
    static constexpr int badge_radius = 36;

    Power offered = Power::none;
    Vec2 place;
    ShortTick offered_at = 0;  // This is also reset when a badge is taken.
    Power active = Power::none;
    Team taker = Team::left;
    ShortTick taken_at = 0;

    // Runs one tick of play. `last_touch` is the seat for whom the ball takes a badge.
    void advance(World& world, const Stage& stage, int last_touch, Events& events);
    int ticks_left(Tick now, const PowerUpRules& rules) const;

    GoalSizes goal_sizes() const;
    BallRules ball_rules(BallRules rules) const;
    bool freezes(Team team) const { return active == Power::freeze && team != taker; }
    Fixed pace_of(Team team) const { return active == Power::speed && team == taker ? 1.45_fx : 1; }

    template <class Self, class Fields>
    static void list_fields(Self& self, Fields& fields) {
        fields.choice(self.offered);
        fields.position(self.place);
        fields.any(self.offered_at);
        fields.choice(self.active);
        fields.choice(self.taker);
        fields.any(self.taken_at);
    }

    friend bool operator==(const PowerUps&, const PowerUps&) = default;

private:
    void offer(World& world, const Stage& stage, Events& events);
};

}  // namespace kickabout
