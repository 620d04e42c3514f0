// What a server's lies do to the picture and the sound.

#include <gmock/gmock.h>

#include "client/audio/director.hpp"
#include "client/replay/match_recording.hpp"
#include "tests/client/lying_server.hpp"
#include "tests/client/test_screen.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/random_messages.hpp"

namespace kickabout {
namespace {

struct ExtremeRules {
    Random& random;

    void section(const char*) {}
    void operator()(const char*, bool& value) { value = random.chance(50); }
    template <class Number>
    void operator()(const char*, Number& value, std::type_identity_t<Number> min,
                    std::type_identity_t<Number> max) {
        value = random.chance(50) ? min : max;
    }
};

Stage extreme_stage(Mode mode, Random& random) {
    const auto either = [&](int least, int most) { return random.chance(50) ? least : most; };
    Stage stage{mode, either(1, info_of(mode).max_seats)};
    ExtremeRules rules{random};
    stage.rules.describe(mode, rules);

    Level& level = stage.level;
    level.columns = either(1, 200);
    level.rows = either(1, 200);
    level.tile_width = either(Level::min_tile_size, Level::max_tile_size);
    level.tile_height = either(Level::min_tile_size, Level::max_tile_size);
    level.tiles.assign(static_cast<std::size_t>(level.columns) * level.rows,
                       static_cast<Tile>(random.between(0, 3)));
    for (int kind = 0; kind <= static_cast<int>(MarkerKind::last); ++kind) {
        if (random.chance(50))
            level.markers.push_back({static_cast<MarkerKind>(kind), {{}, level.size() * either(0, 1)}});
    }
    // A vast pit full of balls has a world that no snapshot can carry, so nothing would be shown.
    Bytes world;
    WorldCodec(stage).encode(new_world(stage), world);
    return world.size() <= max_world_bytes ? stage : extreme_stage(mode, random);
}

}  // namespace

class LyingServerOnShow : public LyingServer, public testing::WithParamInterface<Mode> {};

// --gtest_random_seed=N tells other lies.
TEST_P(LyingServerOnShow, ExtremeRoomsWorldsAndTicksAreDrawnHeardAndRecorded) {
    constexpr int rooms = 12, frames_each = 8;
    const auto seed = static_cast<std::uint32_t>(GetParam()) + 4 * GTEST_FLAG_GET(random_seed);
    Random random{seed};
    RandomMessages messages(seed);
    TestScreen screen({160, 90});
    Director director;
    MatchRecording recording(root);
    client.on_confirmed = [&](const World& world) { recording.add(client.replica(), world, own, now); };
    client.keys.reset();
    const ModeInfo& mode = info_of(GetParam());
    welcome();

    for (int visits = 0; visits < rooms; ++visits) {
        const Stage stage = extreme_stage(GetParam(), random);
        enter(stage,
              std::vector(random.between(0, std::min(stage.seats - 1, max_seats_per_connection)),
                          stage.seats - 1),
              visits == 0 ? std::string(mode.default_map) : "nowhere");
        recording.enter(room);
        Scene scene(client_mode(stage.mode), room.map, *own, screen.pictures);
        Roster roster = std::get<Roster>(messages.one_of_each_server_message()[4]);
        for (RosterEntry& seat : roster.seats)
            seat.profile.character = random.chance(50) ? "" : own->character_ids(mode.character_kind).front();
        server.say(roster);

        Tick world_tick = 0;
        for (int index = 0; index < frames_each; ++index) {
            world_tick += random.chance(70) ? 1 : random.next();
            show(messages.world(stage, world_tick), messages.snapshot());
            tick();
            Replica& replica = client.replica();
            ASSERT_EQ(replica.room().epoch, room.epoch) << client.failure();
            const std::vector<Event> events = replica.take_events();
            const Frame frame{replica.stage(),    replica.world(),        replica.positions(),
                              replica.roster(),   replica.room().seats,   events,
                              replica.fraction(), 1.0 / ticks_per_second, &replica.confirmed()};
            const SceneOptions options{.hitboxes = index == 0, .ghosts = index == 0};
            do {
                scene.update(frame, options);
            } while (!scene.ready());
            scene.draw(screen.canvas, frame, options);
            for (const auto& play : director.follow(frame, client_mode(stage.mode)).plays)
                EXPECT_TRUE(play.gain >= 0 && play.gain <= 1 && std::abs(play.pan) <= 1);
            EXPECT_LE(scene.camera().scale, 1) << "or one ball could need a texture of gigabytes";
        }
    }
}

INSTANTIATE_TEST_SUITE_P(EachMode, LyingServerOnShow, testing::ValuesIn(all_modes));

TEST_F(LyingServer, ARoomTooCostlyToPredictIsOnlyShown) {
    Stage stage = shipped().stage_for({.mode = Mode::ball_pit});
    const World world = world_in_play(stage);
    const auto is_predicted = [&] {
        enter(stage);
        show(world);
        run(0.1);
        return client.replica().world().tick != world.tick;
    };
    welcome();
    EXPECT_TRUE(is_predicted());
    stage.level.obstacles.resize(500);
    EXPECT_FALSE(is_predicted());
    EXPECT_EQ(client.replica().positions().ball(0).y,
              client.replica().world().balls()[0].position.y.to_double());
}

TEST(LyingServersWorld, AGoalThatIsAlwaysToComeKeepsLittleHistory) {
    const Stage stage = football_stage();
    World world = world_in_play(stage);
    world.phase = Phase::goal;
    world.phase_since = 1'000'000;
    GoalReplay replay;
    const std::int64_t before = live_heap_bytes();
    for (int tick = 0; tick < 5000; ++tick, ++world.tick)
        replay.update({stage, world, {}, {}, {}, {}, 1, 0, &world}, true);
    EXPECT_LT(live_heap_bytes() - before, 500 * std::int64_t{sizeof world});
}

TEST(LyingServersWorld, EndlessGoalsThrowOnlySoMuchConfetti) {
    Particles particles;
    const std::int64_t before = live_heap_bytes();
    for (int goal = 0; goal < 1000; ++goal) particles.throw_confetti({}, {}, 110);
    EXPECT_LT(live_heap_bytes() - before, 1 << 20);
}

TEST(LyingServersWorld, EverNewPicturesKeepOnlySoManyTextures) {
    TestScreen screen({1100, 720});
    Canvas canvas(screen.window.renderer(), 100'000);
    for (int frame = 0; frame < 100; ++frame) {
        canvas.begin_frame({});
        canvas.panel({0, 0, 100.0 + frame, 100});
    }
    EXPECT_THAT(canvas.cached_pixels(), testing::AllOf(testing::Gt(0), testing::Lt(130'000)));
}

}  // namespace kickabout
