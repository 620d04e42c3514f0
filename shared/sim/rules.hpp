#pragma once

#include "shared/sim/fixed.hpp"

// These are the numbers behind every mode's bodies. `describe` names each rule and gives its range, once, for
// both the rules files and the wire. The files in assets/rules say what each one does.
namespace kickabout {

// This limit, in pixels a tick, bounds every velocity, and so the bits that one takes in a snapshot.
constexpr int speed_limit = 60;

struct PlayerRules {
    int drawn_size = 8;
    int width = 4, height = 4;
    Fixed run_speed, jump_speed, gravity, max_fall_speed;
    bool gravity_on_take_off = false;

    template <class Visitor>
    void describe_walking(Visitor& visit) {
        visit.section("player");
        visit("drawn-size", drawn_size, 8, 512);
        visit("width", width, 4, 256);
        visit("height", height, 4, 256);
        visit("run-speed", run_speed, 0, 20);
    }

    template <class Visitor>
    void describe(Visitor& visit) {
        describe_walking(visit);
        visit("jump-speed", jump_speed, 0, 40);
        visit("gravity", gravity, 0, 4);
        visit("max-fall-speed", max_fall_speed, 0, 40);
        visit("gravity-on-take-off", gravity_on_take_off);
    }

    friend bool operator==(const PlayerRules&, const PlayerRules&) = default;
};

struct BallRules {
    static constexpr int min_radius = 6, max_radius = 64;

    Fixed gravity, friction, roll_friction;
    Fixed bounce, body_bounce, head_bounce;
    Fixed rest_speed, squeeze_speed;
    Fixed max_speed = 1;
    // These are the effects of full spin. A mode whose balls spin describes them itself.
    Fixed swerve, bite;

    template <class Visitor>
    void describe(Visitor& visit) {
        visit.section("ball");
        visit("gravity", gravity, 0, 4);
        visit("friction", friction, 0, 1);
        visit("roll-friction", roll_friction, 0, 1);
        visit("bounce", bounce, 0, 1);
        visit("body-bounce", body_bounce, 0, 2);
        visit("head-bounce", head_bounce, 0, 2);
        visit("rest-speed", rest_speed, 0, 10);
        visit("squeeze-speed", squeeze_speed, 0, 20);
        visit("max-speed", max_speed, 1, speed_limit);
    }

    friend bool operator==(const BallRules&, const BallRules&) = default;
};

}  // namespace kickabout
