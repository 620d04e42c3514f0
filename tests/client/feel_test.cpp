#include <gtest/gtest.h>

#include "tests/support/feel_trials.hpp"
#include "tests/support/test_network.hpp"
#include "tests/support/traffic.hpp"

namespace kickabout {

TEST(Feel, OnALan) {
    const FeelTrial trial = simulate_feel(lan, 1, 60, 1);
    EXPECT_LE(trial.longest_lead_ticks, 3);
    EXPECT_LT(trial.feel.late_share(), 0.1);
}

TEST(Feel, At100Ms) {
    const Feel feel = simulate_feel(typical_link, 1, 600, 1).feel;
    EXPECT_GE(feel.key_changes_per_second(), 4);
    EXPECT_LT(feel.late_share(), 0.5);
    EXPECT_GE(feel.good_share(), 94.5);
    EXPECT_GE(feel.good_share_near_touch(), 80);
    EXPECT_LE(feel.error_ratio(), 1.0 / 20);
    EXPECT_LE(feel.largest_shift, 15);
    EXPECT_LE(feel.mean_wait_ticks(), 3);
    EXPECT_LT(feel.per_minute(feel.large_ball_corrections), 16);
    EXPECT_EQ(feel.goals_taken_back, 0);
}

TEST(Feel, At250Ms) {
    const Feel feel = simulate_feel(awful_link, 1, 300, 1).feel;
    EXPECT_LT(feel.late_share(), 2);
    EXPECT_EQ(feel.reconnects, 0);
    EXPECT_EQ(feel.goals_taken_back, 0);
}

TEST(Feel, IsBackToNormalWithinTwoSecondsOfAnyUpset) {
    for (int upset = 0; upset <= static_cast<int>(Upset::freeze); ++upset)
        EXPECT_LE(seconds_to_recover(static_cast<Upset>(upset), upset), 2) << upset;
}

TEST(Traffic, StaysWithinItsBudgets) {
    const TrafficFigures one_each = simulate_traffic({Mode::football, 4}, 8, 1, {.lag_ms = 100});
    EXPECT_LE(one_each.up_bytes_per_second, 2800);
    EXPECT_LE(one_each.down_bytes_per_second, 4900);
    EXPECT_LE(simulate_traffic({Mode::football, 2}, 1, 4, {.lag_ms = 100}).up_bytes_per_second, 4500);
    EXPECT_LE(simulate_traffic({Mode::ball_pit}, 1, 1, {.lag_ms = 250}).up_bytes_per_second, 4500);
}

TEST(Feel, ANarrowLinkGetsFewerSnapshotsAndNoGrowingQueue) {
    TestNetwork net;
    TestClient& client = net.join({.mode = Mode::ball_pit, .rules = "jitter"}, {.lag_ms = 40});
    net.run(2);
    const auto snapshots_in = [&](double seconds) {
        const std::int64_t before = client.session.stats().snapshots_received;
        net.run(seconds);
        return (client.session.stats().snapshots_received - before) / seconds;
    };
    int longest_lag = 0;
    net.after_server_tick = [&] {
        longest_lag =
            std::max(longest_lag, ticks_between(client.replica().confirmed().tick, net.world().tick));
    };
    net.network.limit_bandwidth(0, 6000);
    EXPECT_LT(snapshots_in(60), 45);
    EXPECT_LT(longest_lag, 2 * ticks_per_second);
    net.network.limit_bandwidth(0, 1e9);
    net.run(3);
    EXPECT_EQ(snapshots_in(1), 60);
}

}  // namespace kickabout
