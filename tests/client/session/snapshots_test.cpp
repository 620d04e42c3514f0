#include <gmock/gmock.h>

#include "tests/client/lying_server.hpp"

namespace kickabout {
namespace {

class SnapshotsOfSteps : public LyingServer {
protected:
    void SetUp() override {
        LyingServer::SetUp();
        welcome();
        enter(stage);
        show(world);
        run(0.2);
    }

    Snapshot after_steps(int steps, const std::vector<InputChange>& changes = {}) {
        const Tick last = world.tick + steps;
        while (world.tick != last) step(world, inputs_after(world, changes, last), stage);
        return {.epoch = room.epoch,
                .tick = shorten(last),
                .steps = steps,
                .check = static_cast<std::uint8_t>(hash(world, stage)),
                .changes = changes};
    }
    void send(const Snapshot& snapshot) {
        server.say(snapshot);
        run(0.2);
    }

    Stage stage = football_stage();
    World world = world_in_play(stage);
};

TEST_F(SnapshotsOfSteps, LeadToTheServersWorld) {
    send(after_steps(20,
                     {{0, -15, {.move_x = 1}}, {0, -3, {.action = Action::kick}}, {1, 0, {.jump = true}}}));
    EXPECT_EQ(client.replica().confirmed(), world);
    EXPECT_FALSE(server.heard_on_state.back().wants_whole_worlds);
}

TEST_F(SnapshotsOfSteps, AreIgnoredIfTheyBeginPastWhatIsKnown) {
    const World known = world;
    after_steps(1);
    send(after_steps(5));
    EXPECT_EQ(client.replica().confirmed(), known);
    EXPECT_EQ(client.session.stats().divergences, 0);
}

TEST_F(SnapshotsOfSteps, GiveWayToWholeWorldsIfTheyLeadElsewhere) {
    const World known = world;
    world.balls()[0].position.x += 1;
    send(after_steps(5));
    EXPECT_EQ(client.replica().confirmed(), known);
    EXPECT_EQ(client.session.stats().divergences, 1);
    EXPECT_TRUE(server.heard_on_state.back().wants_whole_worlds);
    show(world);
    tick();
    EXPECT_EQ(client.replica().confirmed(), world);
}

TEST_F(SnapshotsOfSteps, TakeNoMoreThanOnesWorthOfStepsInAFlood) {
    const Tick start = world.tick;
    for (int flood = 0; flood < 50; ++flood) server.say(after_steps(Snapshot::max_steps));
    tick();
    EXPECT_EQ(ticks_between(start, client.replica().confirmed().tick), Snapshot::max_steps);
}

TEST(Snapshots, AreWholeOnlyForARoundTripAfterAChangeThatNoStepMade) {
    TestNetwork net;
    TestClient& ann = net.join({.mode = Mode::clubhouse}, {.lag_ms = 100});
    net.run(2);
    int large = 0;
    ann.incoming = [&](Channel channel, const Bytes& bytes) {
        large += channel == Channel::state && bytes.size() > 200;
        return std::vector<Bytes>{bytes};
    };
    net.run(2);
    EXPECT_EQ(large, 0);
    net.join({.mode = Mode::clubhouse});
    net.run(2);
    EXPECT_THAT(large, testing::AllOf(testing::Gt(0), testing::Lt(10)));
    EXPECT_TRUE(ann.replica().confirmed().players()[1].present);
    EXPECT_EQ(ann.session.stats().divergences, 0);
}

TEST(Snapshots, OfALargeWorldComeLessOftenToAClientThatCannotStepAndThatIsNotLoss) {
    TestNetwork net;
    SnapshotReader::Shortcuts wrong_turns;
    SessionSettings settings = player("Ann", {.mode = Mode::ball_pit, .rules = "crowded"});
    settings.shortcuts = &wrong_turns;
    TestClient& client = net.join_with(settings, {.lag_ms = 100});
    net.run(2);
    const LinkStats& stats = client.session.stats();
    // As if its step were at fault.
    ASSERT_TRUE(net.run_until(
        [&] {
            const std::uint64_t from = hash(client.replica().confirmed(), client.replica().stage());
            const World next{.tick = client.replica().confirmed().tick + 1};
            wrong_turns[from % wrong_turns.size()] = {from, {std::make_shared<World>(next), 0}};
            return stats.divergences > 0;
        },
        1));
    net.run(1);
    const LinkStats before = stats;
    net.run(5);
    EXPECT_THAT(stats.snapshots_received - before.snapshots_received,
                testing::AllOf(testing::Gt(60), testing::Lt(200)));
    EXPECT_EQ(stats.snapshots_sent - before.snapshots_sent,
              stats.snapshots_received - before.snapshots_received);
    EXPECT_LE(stats.bytes_down - before.bytes_down, 5 * 21'000);
}

}  // namespace
}  // namespace kickabout
