#include <gtest/gtest.h>

#include "client/modes/football/goal_replay.hpp"
#include "tests/support/stages.hpp"
#include "tests/support/test_network.hpp"

namespace kickabout {

// The ball rolls toward the right goal at a steady speed, with nobody in its way.
class GoalReplays : public testing::Test {
protected:
    static constexpr int roll_speed = 4;

    GoalReplays() {
        for (Player& player : world.players()) put(player, {150, stage.level.floor()});
        put(world.balls()[0], {400, 608});
    }

    Frame live() const {
        return {stage, world, positions, roster, own_seats, {}, 1, 0, has_server ? &confirmed : nullptr};
    }
    bool playing() const { return replay.progress().has_value(); }
    double ball_shown() const { return replay.shown(live()).positions.ball(0).x; }

    void tick(const Inputs& inputs = {}) {
        if (world.phase == Phase::play) world.balls()[0].velocity = {roll_speed, 0};
        step(world, inputs, stage);
        if (world.tick % snapshot_interval == 0) confirmed = world;
        replay.update(live(), enabled);
    }

    void run_to(int ticks_after_goal) {
        for (int ticks = 0; world.phase != Phase::goal || world.ticks_in_phase() < ticks_after_goal;
             ++ticks) {
            ASSERT_LT(ticks, 1000);
            tick();
        }
    }

    Stage stage = classic_stage();
    const int banner_ticks = stage.rules.football.goal_banner_ticks;
    World world = world_in_play(stage), confirmed = world;
    Smoother positions;
    Roster roster;
    std::vector<int> own_seats{0};
    bool enabled = true, has_server = true;
    Tick snapshot_interval = 1;
    GoalReplay replay;
};

TEST_F(GoalReplays, ShowTheLastSecondsAtHalfSpeedAndEndAtTheKickOff) {
    const World start = world;
    for (const Tick interval : {1, 5}) {
        world = confirmed = start;
        replay = {};
        snapshot_interval = interval;
        run_to(banner_ticks - 2);
        EXPECT_FALSE(playing());
        run_to(banner_ticks);
        ASSERT_TRUE(playing());
        EXPECT_NEAR(ball_shown(), 1202 - 2 * ticks_per_second * roll_speed, 60);
        for (int frame = 0; frame < 60; ++frame) {
            const double before = ball_shown();
            tick();
            ASSERT_NEAR(ball_shown() - before, roll_speed * GoalReplay::speed, 0.1) << interval;
        }
        run_to(stage.rules.football.goal_ticks - 1);
        EXPECT_GT(ball_shown(), 1202);
        tick();
        EXPECT_FALSE(playing());
    }
}

TEST_F(GoalReplays, EndAtOnceOnAPressOfOnesOwnButNotAnothers) {
    const Input press{.action = Action::kick};
    run_to(10);
    tick({press});
    run_to(banner_ticks);
    ASSERT_TRUE(playing()) << "that press was the tail of play";
    const World before = world;
    tick({Input{}, press});
    EXPECT_TRUE(playing());

    world = before;
    tick({press});
    EXPECT_EQ(world.phase, Phase::goal);
    EXPECT_FALSE(playing());
}

TEST_F(GoalReplays, NeedTheSettingAndAServer) {
    enabled = false;
    run_to(banner_ticks);
    EXPECT_FALSE(playing());
    enabled = true;
    tick();
    EXPECT_TRUE(playing());
    has_server = false;
    tick();
    EXPECT_FALSE(playing());
}

TEST_F(GoalReplays, AreNotShownToSomeoneWhoMissedTheGoal) {
    run_to(5);
    replay = {};
    run_to(banner_ticks + 10);
    EXPECT_FALSE(playing());
}

TEST(GoalReplayOnline, PlaysUnbrokenOnABadLinkUntilSkippedAndThenPlayRestarts) {
    TestNetwork network;
    TestClient& client = network.join(football, {200, 20, 10});
    client.keys = Input{};
    ASSERT_TRUE(network.run_until([&] { return client.session.replica() != nullptr; }, 10));
    GoalReplay replay;
    const auto playing = [&] {
        const Replica& replica = client.replica();
        replay.update({replica.stage(),
                       replica.world(),
                       replica.positions(),
                       replica.roster(),
                       client.seats(),
                       {},
                       replica.fraction(),
                       0,
                       &replica.confirmed()},
                      true);
        return replay.progress().has_value();
    };
    ASSERT_TRUE(network.run_until(playing, 120));
    EXPECT_FALSE(network.run_until([&] { return !playing(); }, 2));

    client.keys = Input{.action = Action::kick};
    EXPECT_TRUE(network.run_until([&] { return !playing(); }, 0.1));
    EXPECT_TRUE(network.run_until([&] { return network.world().phase == Phase::countdown; }, 0.4));
}

}  // namespace kickabout
