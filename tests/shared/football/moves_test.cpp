#include "shared/sim/ball_motion.hpp"
#include "tests/shared/football/open_play.hpp"

namespace kickabout {
namespace {

class Moves : public OpenPlay {
protected:
    // The ball as it leaves the boot, after the kick key has been down for that long.
    Ball shot_after(int ticks) {
        play(world, stage, rules.kick.swing_ticks());
        stand(0, 500);
        serve(562, ball.radius);
        hold(ticks, {.charge = true, .action = Action::kick});
        for (int tick = 0; tick < 20 && ball.velocity.x == 0; ++tick) hold(1, {});
        return ball;
    }
};

TEST_F(Moves, ATapIsTheClassicKickEvenIfItIsSlow) {
    const Vec2 tapped = shot_after(1).velocity;
    EXPECT_GT(tapped.x, 10);
    EXPECT_EQ(shot_after(rules.kick.wind_up_ticks + Swing::slow_tap_ticks).velocity, tapped);
    stage.rules = classic_stage().rules;
    EXPECT_EQ(shot_after(1).velocity, tapped);
    EXPECT_EQ(shot_after(rules.kick.wind_up_ticks + 1).velocity, tapped);
}

TEST_F(Moves, AShotGrowsWithItsChargeUpToTheFull) {
    const Fixed tapped = length(shot_after(1).velocity),
                half = length(shot_after(10 + rules.charge.ticks / 2).velocity);
    const Fixed full = length(shot_after(12 + rules.charge.ticks).velocity);
    EXPECT_GT(half, tapped + 2);
    EXPECT_GT(full, half + 2);
    EXPECT_EQ(length(shot_after(40 + rules.charge.ticks).velocity), full);
}

TEST_F(Moves, ChargingShowsAndCostsPace) {
    serve(1000, ball.radius);
    hold(20, {.move_x = 1, .charge = true, .action = Action::kick});
    EXPECT_EQ(me.state, PlayerState::charge);
    EXPECT_EQ(me.velocity.x, stage.rules.player.run_speed * rules.charge.pace);
    EXPECT_LT(me.velocity.x, stage.rules.player.run_speed);
}

TEST_F(Moves, AChargedShotDips) {
    Ball spun = shot_after(12 + rules.charge.ticks), plain = spun;
    plain.spin = 0;
    for (int tick = 0; tick < 20; ++tick) {
        for (Ball* each : {&spun, &plain}) fly_free(*each, stage.rules.ball, floor);
    }
    EXPECT_GT(spun.position.y, plain.position.y + 20);
}

TEST_F(Moves, AFullShotDazesWhoeverBlocksItAndATapDoesNot) {
    for (const int held : {1, 12 + rules.charge.ticks}) {
        stand(1, 720);
        shot_after(held);
        hold(12, {});
        EXPECT_LT(ball.velocity.x, 0);
        EXPECT_EQ(match.footballers[1].stunned_ticks > 0, held > 1);
    }
}

TEST_F(Moves, ALobIsChippedAndChecksWhereItLands) {
    stand(0, 250);
    serve(312, ball.radius);
    ASSERT_TRUE(hold_until(EventKind::kick, {.action = Action::lob}));
    EXPECT_LT(ball.spin, 0);
    Fixed before;
    while (ball.velocity.y < 0) fly_free(ball, stage.rules.ball, floor);
    while (ball.velocity.y >= 0) {
        before = ball.velocity.x;
        fly_free(ball, stage.rules.ball, floor);
    }
    EXPECT_LT(ball.velocity.x, before - 1);
}

TEST_F(Moves, ASlideReachesABallThatARunWouldNot) {
    serve(720, ball.radius);
    const Tick began = world.tick;
    ASSERT_TRUE(hold_until(EventKind::kick, {.action = Action::dash}));
    EXPECT_EQ(me.state, PlayerState::slide);
    EXPECT_GT(me.position.x - 500, stage.rules.player.run_speed * 2 * ticks_between(began, world.tick));
    EXPECT_GT(ball.velocity.x, 8);
}

TEST_F(Moves, ASlideFloorsAnOpponentForAWhile) {
    serve(1000, ball.radius);
    stand(1, 640);
    ASSERT_TRUE(hold_until(EventKind::tackle, {.action = Action::dash}));
    hold(rules.dash.stun_ticks - 1, {.jump = true}, 1);
    EXPECT_TRUE(world.players()[1].grounded);
    hold(3, {.jump = true}, 1);
    EXPECT_FALSE(world.players()[1].grounded);
}

TEST_F(Moves, ADashHasACooldown) {
    serve(1100, ball.radius);
    hold(rules.dash.ticks + rules.dash.recovery_ticks + rules.dash.cooldown_ticks - 1,
         {.action = Action::dash});
    hold(1, {.action = Action::dash});
    EXPECT_EQ(me.state, PlayerState::idle);
    hold(1, {.action = Action::dash});
    EXPECT_EQ(me.state, PlayerState::slide);
}

TEST_F(Moves, ADashInTheAirIsADivingHeader) {
    hold(20, {.jump = true});
    serve(me.position.x + 150, floor - me.position.y + 85);
    ASSERT_TRUE(hold_until(EventKind::header, {.action = Action::dash}));
    EXPECT_EQ(me.state, PlayerState::dive);
    EXPECT_GT(ball.velocity.x, rules.kick.speed);
}

TEST_F(Moves, ABicycleKickStrikesABallOverhead) {
    hold(30, {.jump = true});
    serve(me.position.x - 10, floor - me.position.y + stage.rules.player.height + 50);
    ASSERT_TRUE(hold_until(EventKind::power_shot, {.move_y = 1, .action = Action::kick}));
    EXPECT_EQ(me.state, PlayerState::bicycle);
    EXPECT_GT(ball.velocity.x, rules.kick.speed);
}

TEST_F(Moves, ATrapStopsTheBallAtTheFeetUnlessItIsTooHot) {
    serve(700, 90, {-12, 0});
    ASSERT_TRUE(hold_until(EventKind::trap, {.move_y = 1}));
    hold(rules.trap.ticks + 10, {});
    EXPECT_TRUE(within(ball.position - Vec2{562, floor - ball.radius}, 4));
    EXPECT_LT(length(ball.velocity), 1);

    hold(rules.trap.rest_ticks, {});
    stand(0, 500);
    serve(640, 70, {-stage.rules.ball.max_speed, 0});
    EXPECT_TRUE(hold_until(EventKind::touch, {.move_y = 1}));
    EXPECT_GT(ball.velocity.x, 2) << "it bounced off";
}

TEST_F(Moves, ClassicHasNoneOfThem) {
    stage.rules = classic_stage().rules;
    EXPECT_FALSE(hold_until(EventKind::slide, {.action = Action::dash}));
    serve(700, 90, {-12, 0});
    EXPECT_FALSE(hold_until(EventKind::trap, {.move_y = 1}));
    EXPECT_FALSE(hold_until(EventKind::charge, {.charge = true, .action = Action::kick}));
    EXPECT_FALSE(hold_until(EventKind::bicycle, {.move_y = 1, .jump = true, .action = Action::kick}));
}

TEST_F(OpenTeamPlay, APassIsTrappedUnaskedEvenBackwards) {
    stand(0, 900);
    stand(2, 560);
    serve(957, ball.radius);
    ASSERT_TRUE(hold_until(EventKind::kick, {.move_x = -1, .move_y = 1, .action = Action::kick}));
    ASSERT_TRUE(hold_until(EventKind::trap));
    EXPECT_EQ(match.balls_in_play[0].trap.seat, 2);
}

TEST_F(Moves, ATeamThatStaysAtHomeGetsColdFeetUntilSomeoneRunsForward) {
    rules.dead_ball_ticks = 2 * rules.cold_feet.ticks;
    serve(900, ball.radius);
    hold(1, {});
    stand(0, 300);
    hold(rules.cold_feet.ticks - 5, {});
    EXPECT_FALSE(match.feet_of(Team::left).cold);
    hold(10, {});
    EXPECT_TRUE(match.feet_of(Team::left).cold);
    EXPECT_FALSE(hold_until(EventKind::slide, {.action = Action::dash}));
    EXPECT_FALSE(hold_until(EventKind::charge, {.charge = true, .action = Action::kick}));
    hold(40, {.move_x = 1});
    EXPECT_TRUE(hold_until(EventKind::slide, {.action = Action::dash}));
}

}  // namespace
}  // namespace kickabout
