#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/client/lying_server.hpp"
#include "tests/support/custom_content.hpp"

namespace kickabout {
namespace {

int bounces_heard_by(const TestClient& client) {
    return static_cast<int>(
        std::ranges::count(client.replica().take_events(), EventKind::bounce, &Event::kind));
}

class PitOfSmallTiles : public CustomContent, public testing::WithParamInterface<int> {
protected:
    PitOfSmallTiles() {
        const int columns = 1280 / GetParam(), rows = 720 / GetParam();
        std::string cells = repeat("0,", columns * (rows - 2)) + repeat("1,", columns * 2);
        cells.pop_back();
        write("fine.tmx", fmt::format(R"(
            <map orientation="orthogonal" width="{0}" height="{1}" tilewidth="{2}" tileheight="{2}">
            <properties><property name="mode" value="ballpit"/></properties>
            <tileset firstgid="1" tilewidth="{2}" tileheight="{2}"><tile id="0"/></tileset>
            <layer name="collisions" width="{0}" height="{1}"><data encoding="csv">{3}</data></layer>
            <objectgroup><object type="spawn" x="100" y="600"/></objectgroup></map>)",
                                      columns, rows, GetParam(), cells));
    }
};

class StageTooCostlyToPredict : public LyingServer {
protected:
    StageTooCostlyToPredict() { stage.level.obstacles.resize(500); }

    void show_next_tick() {
        step(world, {}, stage);
        show(world);
    }

    Stage stage = shipped().stage_for({.mode = Mode::ball_pit});
    World world = new_world(stage);
};

TEST_P(PitOfSmallTiles, IsPredictedAndHeardWhenCrowded) {
    TestNetwork net({}, load());
    TestClient& client = net.join({.map = "fine", .rules = "crowded"}, {.lag_ms = 100});
    net.run(3);
    const Replica& replica = client.replica();
    ASSERT_EQ(replica.world().ball_count, 64);
    EXPECT_GE(ticks_between(replica.confirmed().tick, replica.world().tick), 6);
    EXPECT_GT(bounces_heard_by(client), 10);
    EXPECT_THAT(client.chat_texts(), testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Pixels, PitOfSmallTiles, testing::Values(8, Level::min_tile_size));

TEST_F(StageTooCostlyToPredict, IsStillHeard) {
    welcome();
    enter(stage);
    run(3, [&] { show_next_tick(); });
    EXPECT_EQ(client.replica().world().tick, world.tick);
    EXPECT_GT(bounces_heard_by(client), 10);
}

TEST_F(StageTooCostlyToPredict, IsSaidToBeOnceForEachMap) {
    welcome();
    for (const char* map : {"maze", "maze", "warren"}) {
        enter(stage, {0}, map);
        run(0.2, [&] { show_next_tick(); });
    }
    EXPECT_THAT(client.chat_texts(), testing::ElementsAre(testing::HasSubstr("'maze' is too costly"),
                                                          testing::HasSubstr("'warren' is too costly")));
}

TEST_F(StageTooCostlyToPredict, IsNotSteppedThroughAFloodOfSnapshots) {
    welcome();
    enter(stage);
    for (int flood = 0; flood < 180; ++flood) show_next_tick();
    tick();
    EXPECT_EQ(client.replica().world().tick, world.tick);
    EXPECT_LT(bounces_heard_by(client), 10);
}

}  // namespace
}  // namespace kickabout
