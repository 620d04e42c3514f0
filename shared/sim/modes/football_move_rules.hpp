#pragma once

#include "shared/sim/bodies.hpp"

// A rules file has to turn on each of these parts of football. classic.toml says what each number does.
namespace kickabout {

struct ChargeRules {
    static constexpr int max_ticks = 120;

    bool on = false;
    int ticks = 1, stun_ticks = 0;
    Fixed boost, lift, pace, stun_speed;

    template <class Visitor>
    void describe(Visitor& visit) {
        visit.section("charge");
        visit("on", on);
        visit("ticks", ticks, 1, max_ticks);
        visit("boost", boost, 0, 2);
        visit("lift", lift, 0, 8);
        visit("pace", pace, 0, 1);
        visit("stun-speed", stun_speed, 0, speed_limit);
        visit("stun-ticks", stun_ticks, 0, max_ticks);
    }

    friend bool operator==(const ChargeRules&, const ChargeRules&) = default;
};

struct SpinRules {
    static constexpr Fixed max_swerve = 0.1_fx;

    bool on = false;
    int dip = 0, chip = 0;

    template <class Visitor>
    void describe(Visitor& visit, BallRules& ball) {
        visit.section("spin");
        visit("on", on);
        visit("swerve", ball.swerve, 0, max_swerve);
        visit("bite", ball.bite, 0, 20);
        visit("dip", dip, 0, Ball::max_spin);
        visit("chip", chip, 0, Ball::max_spin);
    }

    friend bool operator==(const SpinRules&, const SpinRules&) = default;
};

struct DashRules {
    static constexpr int max_part_ticks = 60;

    bool on = false;
    int ticks = 1, recovery_ticks = 0, cooldown_ticks = 0, stun_ticks = 0, reach = 1;
    Fixed speed, slide_speed, header_speed;

    template <class Visitor>
    void describe(Visitor& visit) {
        visit.section("dash");
        visit("on", on);
        visit("ticks", ticks, 1, max_part_ticks);
        visit("recovery-ticks", recovery_ticks, 0, max_part_ticks);
        visit("cooldown-ticks", cooldown_ticks, 0, 10 * ticks_per_second);
        visit("stun-ticks", stun_ticks, 0, max_part_ticks);
        visit("reach", reach, 1, 256);
        visit("speed", speed, 0, 30);
        visit("slide-speed", slide_speed, 0, speed_limit);
        visit("header-speed", header_speed, 0, speed_limit);
    }

    friend bool operator==(const DashRules&, const DashRules&) = default;
};

struct BicycleRules {
    bool on = false;
    int reach = 1;
    Fixed speed;

    template <class Visitor>
    void describe(Visitor& visit) {
        visit.section("bicycle");
        visit("on", on);
        visit("reach", reach, 1, 256);
        visit("speed", speed, 0, speed_limit);
    }

    friend bool operator==(const BicycleRules&, const BicycleRules&) = default;
};

struct TrapRules {
    static constexpr int max_part_ticks = 120;

    bool on = false;
    int ticks = 1, rest_ticks = 0, reach = 0;
    Fixed max_speed, pass_speed;

    template <class Visitor>
    void describe(Visitor& visit) {
        visit.section("trap");
        visit("on", on);
        visit("ticks", ticks, 1, max_part_ticks);
        visit("rest-ticks", rest_ticks, 0, max_part_ticks);
        visit("reach", reach, 0, 64);
        visit("max-speed", max_speed, 0, speed_limit);
        visit("pass-speed", pass_speed, 0, speed_limit);
    }

    friend bool operator==(const TrapRules&, const TrapRules&) = default;
};

struct ColdFeetRules {
    bool on = false;
    int ticks = 1;
    Fixed depth;

    template <class Visitor>
    void describe(Visitor& visit) {
        constexpr int minute = 60 * ticks_per_second;
        visit.section("cold-feet");
        visit("on", on);
        visit("ticks", ticks, 1, minute);
        visit("depth", depth, 0, 1);
    }

    friend bool operator==(const ColdFeetRules&, const ColdFeetRules&) = default;
};

struct PowerUpRules {
    bool on = false;
    int every_ticks = 1, ticks = 1, freeze_ticks = 1;

    template <class Visitor>
    void describe(Visitor& visit) {
        constexpr int minute = 60 * ticks_per_second;
        visit.section("power-ups");
        visit("on", on);
        visit("every-ticks", every_ticks, 1, minute);
        visit("ticks", ticks, 1, minute);
        visit("freeze-ticks", freeze_ticks, 1, minute);
    }

    friend bool operator==(const PowerUpRules&, const PowerUpRules&) = default;
};

}  // namespace kickabout
