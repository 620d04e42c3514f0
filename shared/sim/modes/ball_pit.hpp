#pragma once

#include <array>

#include "shared/sim/bodies.hpp"
#include "shared/sim/modes/mode_base.hpp"

namespace kickabout {

struct BallPitRules {
    int balls = 1;
    int min_radius = BallRules::min_radius, max_radius = BallRules::min_radius;
    Fixed min_start_speed, max_start_speed;
    Fixed lift_off_speed;
    int jitter = 0, jitters_per_second = 0;

    template <class Visitor>
    void describe(Visitor& visit) {
        visit.section("pit");
        visit("balls", balls, 1, max_balls);
        visit("min-radius", min_radius, BallRules::min_radius, BallRules::max_radius);
        visit("max-radius", max_radius, min_radius, BallRules::max_radius);
        visit("min-start-speed", min_start_speed, -40, 40);
        visit("max-start-speed", max_start_speed, min_start_speed, 40);
        visit("lift-off-speed", lift_off_speed, 0, 20);
        visit("jitter", jitter, 0, 30);
        visit("jitters-per-second", jitters_per_second, 0, ticks_per_second);
    }

    bool operator==(const BallPitRules&) const = default;
};

struct Hand {
    std::int8_t ball = -1;               // This is the ball that the hand holds, or -1.
    std::int8_t grip_x = 0, grip_y = 0;  // The grip is the offset from the pointer to that ball's centre.
    bool closed = false;

    bool operator==(const Hand&) const = default;
};

// A shared toy: everyone drags and throws the same balls, and runs among them.
struct BallPit : ModeBase {
    static constexpr ModeInfo info{.name = "ballpit",
                                   .title = "Ball pit",
                                   .default_map = "ballpit",
                                   .character_kind = "runner",
                                   .max_seats = 8,
                                   .uses_pointer = true};
    static constexpr BallCount balls{0, max_balls};

    struct OwnRules {
        BallPitRules ball_pit;

        bool operator==(const OwnRules&) const = default;
    };

    bool gravity_on = true;
    std::array<Hand, info.max_seats> hands{};

    static std::string prepare(Stage& stage);
    void start(World& world, const Stage& stage);
    void seat(World& world, const Stage& stage, int seat);
    void advance(World& world, const Stage& stage, Events& events);
    BallRules ball_rules(const BallRules& rules) const;
    std::string replay_title(const World&, const TitleWords&) const { return {}; }

    // Returns the seat that holds the ball.
    std::optional<int> holder_of(int ball) const;

    template <class Rules, class Visitor>
    static void describe_rules(Rules& rules, Visitor& visit) {
        rules.player.describe(visit);
        rules.ball.describe(visit);
        rules.ball_pit.describe(visit);
    }

    template <class Self, class Fields>
    static void list_fields(Self& self, int seats, Fields& fields) {
        fields.flag(self.gravity_on);
        for (int seat = 0; seat < seats; ++seat) {
            fields.number(self.hands[seat].ball, -1, max_balls - 1);
            fields.number(self.hands[seat].grip_x, -BallRules::max_radius, BallRules::max_radius);
            fields.number(self.hands[seat].grip_y, -BallRules::max_radius, BallRules::max_radius);
            fields.flag(self.hands[seat].closed);
        }
    }

    template <class Self, class AnyWorld, class Columns>
    static void list_columns(Self& self, AnyWorld& world, Columns& columns) {
        columns.group("pit");
        columns.flag("gravity", self.gravity_on);
        for (int seat = 0; seat < world.seat_count; ++seat) {
            auto& pointer = world.players()[seat].input.pointer;
            columns.group("hand", seat);
            columns.flag("shown", pointer.shown);
            columns.flag("closed", pointer.down);
            columns.number("x", pointer.x, 0, Pointer::max_coordinate);
            columns.number("y", pointer.y, 0, Pointer::max_coordinate);
            columns.number("ball", self.hands[seat].ball, -1, world.ball_count - 1);
            columns.number("grip-x", self.hands[seat].grip_x, -BallRules::max_radius, BallRules::max_radius);
            columns.number("grip-y", self.hands[seat].grip_y, -BallRules::max_radius, BallRules::max_radius);
        }
    }

    template <class Rules, class Columns>
    static void list_rule_columns(Rules&, Columns&) {}

    bool operator==(const BallPit&) const = default;

private:
    void switch_gravity(World& world, const BallPitRules& rules);
    void update_hand(const World& world, int seat);
};

}  // namespace kickabout
