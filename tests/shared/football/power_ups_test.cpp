#include <set>

#include "tests/shared/football/open_play.hpp"

namespace kickabout {
namespace {

class Party : public OpenPlay {
protected:
    Party() : OpenPlay({.rules = "party"}) {}

    void take(Power power) {
        match.power_ups.offered = power;
        match.power_ups.place = me.position - Vec2{0, stage.rules.player.height};
        hold(1, {});
        ASSERT_EQ(match.power_ups.active, power);
    }

    Fixed height_of_a_bounce() {
        serve(800, 250);
        hold_until(EventKind::bounce);
        while (ball.velocity.y < 0) hold(1, {});
        return floor - ball.position.y;
    }

    Fixed goal_height() const { return stage.level.nth(MarkerKind::goal, 0).size().y; }
};

TEST_F(Party, EveryPowerTurnsUpWhereTheSeedSays) {
    World twin = world;
    std::set<Power> seen{Power::none};
    rules.power_ups.every_ticks = 30;
    for (int tick = 0; tick < 4000; ++tick) {
        step(world, {}, stage);
        step(twin, {}, stage, Role::prediction);
        ASSERT_EQ(match.power_ups, std::get<Football>(twin.mode).power_ups);
        seen.insert(match.power_ups.offered);
    }
    EXPECT_EQ(seen.size(), static_cast<std::size_t>(Power::last) + 1);
}

TEST_F(OpenPlay, TheUsualRulesHaveNoPowerUps) {
    hold(3 * rules.power_ups.every_ticks, {});
    EXPECT_EQ(match.power_ups.offered, Power::none);
}

TEST_F(Party, ABigGoalTakesAShotOverTheBar) {
    serve(width - 200, goal_height() + 70, {14, -1});
    hold(20, {});
    ASSERT_EQ(world.phase, Phase::play);
    take(Power::big_goal);
    serve(width - 200, goal_height() + 70, {14, -1});
    ASSERT_TRUE(goal_follows());
    EXPECT_EQ(match.score_of(Team::left), 1);
}

TEST_F(Party, ASmallGoalStopsAHighShotButNotALowOne) {
    stand(1, 900);
    take(Power::small_goal);
    serve(200, goal_height() - 50, {-14, -1});
    hold(20, {});
    ASSERT_EQ(world.phase, Phase::play);
    serve(200, 40, {-14, 0});
    EXPECT_TRUE(goal_follows());
}

TEST_F(Party, TheBallCanBeHeavyOrBouncy) {
    const Fixed usual = height_of_a_bounce();
    take(Power::heavy_ball);
    EXPECT_LT(height_of_a_bounce(), usual / 2);
    take(Power::bouncy_ball);
    EXPECT_GT(height_of_a_bounce(), usual * 1.5_fx);
}

TEST_F(Party, ASecondBallScoresOnlyWhileItsPowerLasts) {
    Ball& second = world.balls()[1];
    put(second, {width - 30, floor - 40});
    hold(1, {});
    ASSERT_EQ(world.phase, Phase::play);
    take(Power::second_ball);
    put(second, {width - 30, floor - 40});
    hold(1, {});
    EXPECT_EQ(match.score_of(Team::left), 1);
}

TEST_F(Party, AFreezeHoldsOnlyTheOpponentsAndThaws) {
    const Player& rival = world.players()[1];
    const Inputs both_run{Input{.move_x = 1}, Input{.move_x = 1}};
    take(Power::freeze);
    play(world, stage, 2, both_run);
    EXPECT_GT(me.velocity.x, 0);
    EXPECT_EQ(rival.velocity.x, 0);
    hold(rules.power_ups.freeze_ticks, {});
    play(world, stage, 2, both_run);
    EXPECT_GT(rival.velocity.x, 0);
}

TEST_F(Party, SpeedIsForTheTakersTeam) {
    take(Power::speed);
    play(world, stage, 2, {Input{.move_x = 1}, Input{.move_x = 1}});
    EXPECT_GT(me.velocity.x, stage.rules.player.run_speed);
    EXPECT_EQ(world.players()[1].velocity.x, stage.rules.player.run_speed);
}

}  // namespace
}  // namespace kickabout
