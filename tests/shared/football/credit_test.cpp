#include "tests/shared/football/open_play.hpp"

namespace kickabout {
namespace {

class Credit : public OpenTeamPlay {
protected:
    void shoot(int seat) {
        serve(world.players()[seat].position.x + 62, ball.radius);
        ASSERT_TRUE(hold_until(EventKind::kick, {.action = Action::kick}, seat));
    }
};

TEST_F(Credit, ADeflectedShotIsTheShootersGoal) {
    stand(0, width - 500);
    shoot(0);
    stand(1, width - 170);
    serve(width - 190, stage.rules.player.height + ball.radius - 2, {12, 1});
    ASSERT_TRUE(goal_follows());
    EXPECT_EQ(match.balls_in_play[0].touches.last, 1);
    EXPECT_EQ(match.scorer, 0);
    EXPECT_EQ(match.tallies[0].goals, 1);
}

TEST_F(Credit, WalkingItIntoYourOwnNetIsAnOwnGoal) {
    stand(1, width - 300);
    serve(width - 240, ball.radius);
    for (int tick = 0; tick < 120 && world.phase == Phase::play; ++tick) hold(1, {.move_x = 1}, 1);
    ASSERT_EQ(world.phase, Phase::goal);
    EXPECT_TRUE(match.was_own_goal());
    EXPECT_THAT(match.tallies, testing::Each(testing::Field(&Tally::goals, 0)));
}

TEST_F(Credit, ThePasserHasTheAssistAndTheScorerIsTheBestPlayer) {
    stand(0, width - 800);
    stand(2, width - 420);
    serve(me.position.x + 62, ball.radius);
    ASSERT_TRUE(hold_until(EventKind::trap, {.move_y = 1, .action = Action::kick}));
    hold(rules.trap.ticks, {});
    shoot(2);
    ASSERT_TRUE(goal_follows());
    EXPECT_EQ(match.tallies[0].assists, 1);
    EXPECT_EQ(match.tallies[2], (Tally{.goals = 1, .shots = 1}));
    EXPECT_EQ(match.best_player(stage.seats), 2);
}

TEST_F(Credit, AShotWhoseReboundIsScoredIsAnAssist) {
    stand(0, width - 480);
    stand(1, width - 170);
    shoot(0);
    ASSERT_TRUE(hold_until(EventKind::touch));
    stand(1, 300);
    stand(2, width - 400);
    shoot(2);
    ASSERT_TRUE(goal_follows());
    EXPECT_EQ(match.tallies[0].assists, 1);
}

TEST_F(Credit, StoppingAShotIsASave) {
    stand(0, width - 480);
    stand(1, width - 170);
    shoot(0);
    EXPECT_FALSE(goal_follows());
    EXPECT_EQ(match.tallies[0].shots, 1);
    EXPECT_EQ(match.tallies[1].saves, 1);
}

TEST_F(Credit, PossessionIsTheTimeSinceATeamPlayedTheBall) {
    shoot(0);
    match.seconds_in_possession = {};
    serve(800, ball.radius);
    hold(2 * ticks_per_second, {});
    EXPECT_THAT(match.seconds_in_possession, testing::ElementsAre(2, 0));
}

}  // namespace
}  // namespace kickabout
