#include <gtest/gtest.h>

#include "tests/support/stages.hpp"

namespace kickabout {

class Kick : public testing::Test {
protected:
    // The ball's velocity once struck, with the ball held at `offset` from the soles from tick `arrives` on.
    std::optional<Vec2> shoot(Action action, Vec2 offset, int arrives = 0, bool airborne = false) const {
        World world = world_in_play(stage);
        Player& player = world.players()[0];
        if (airborne) player.position.y -= 150;
        for (int tick = 0; tick < rules.swing_ticks(); ++tick) {
            put(world.balls()[0], tick >= arrives ? player.position + offset : Vec2{640, 100});
            for (const Event& event :
                 step(world, {Input{.action = tick == 0 ? action : Action::none}}, stage)) {
                if (event.kind == EventKind::kick) return world.balls()[0].velocity;
            }
        }
        return std::nullopt;
    }

    static Vec2 struck(std::optional<Vec2> velocity) {
        if (!velocity) throw std::runtime_error("the kick missed");
        return *velocity;
    }

    static double slope(std::optional<Vec2> velocity) {
        return (-struck(velocity).y / struck(velocity).x).to_double();
    }
    static Fixed speed(std::optional<Vec2> velocity) { return length(struck(velocity)); }

    Stage stage = football_stage();
    const KickRules& rules = stage.rules.football.kick;
    const Vec2 at_feet{60, -22};
};

TEST_F(Kick, ALobIsSteeperThanAShot) {
    EXPECT_LT(slope(shoot(Action::kick, at_feet)), 0.5);
    EXPECT_GT(slope(shoot(Action::lob, at_feet)), 1);
}

TEST_F(Kick, PointOfContactDecidesTheAngle) {
    EXPECT_GT(slope(shoot(Action::kick, {98, -22})), slope(shoot(Action::kick, at_feet)) + 0.15);
    EXPECT_LT(slope(shoot(Action::kick, {50, 18}, 0, true)), 0.1) << "a volley over the ball keeps it down";
}

TEST_F(Kick, AnEarlyPressStillCountsButIsWeaker) {
    const Fixed on_time = speed(shoot(Action::kick, at_feet));
    const Fixed early = speed(shoot(Action::kick, at_feet, rules.wind_up_ticks + 5));
    EXPECT_LT(early, on_time - 1);
    EXPECT_GT(early, on_time / 2);
    EXPECT_FALSE(shoot(Action::kick, at_feet, rules.wind_up_ticks + rules.strike_ticks));
}

TEST_F(Kick, AVolleyIsFaster) {
    EXPECT_GT(speed(shoot(Action::kick, at_feet, 0, true)), speed(shoot(Action::kick, at_feet)) + 1);
}

TEST_F(Kick, MissesABallBehindOrOutOfReach) {
    EXPECT_FALSE(shoot(Action::kick, {-60, -22}));
    EXPECT_FALSE(shoot(Action::kick, {120, -22}));
}

TEST_F(Kick, APressNearTheEndOfOneKickStartsTheNext) {
    for (const int early : {rules.buffer_ticks, rules.buffer_ticks + 2}) {
        Swing swing;
        int kicks = 0;
        for (int tick = 0; tick < 3 * rules.swing_ticks(); ++tick) {
            const bool presses = tick == 0 || tick == rules.swing_ticks() - early;
            kicks +=
                swing.advance({.action = presses ? Action::kick : Action::none}, true, stage.rules.football);
        }
        EXPECT_EQ(kicks, early == rules.buffer_ticks ? 2 : 1);
    }
}

TEST_F(Kick, AJumpingHeaderSendsTheBallUpAndForward) {
    World world = world_in_play(stage);
    put(world.balls()[0], world.players()[0].position + Vec2{25, -200});
    int headers = 0;
    for (int tick = 0; tick < 10; ++tick) {
        headers +=
            std::ranges::count(step(world, {Input{.jump = true}}, stage), EventKind::header, &Event::kind);
    }
    EXPECT_EQ(headers, 1);
    EXPECT_GT(world.balls()[0].velocity.x, 3);
    EXPECT_LT(world.balls()[0].velocity.y, -6);
}

}  // namespace kickabout
