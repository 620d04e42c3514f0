#include "client/replay/playback.hpp"

#include "tests/client/test_screen.hpp"
#include "tests/shared/replay/replay_folder.hpp"

namespace kickabout {
namespace {

std::vector<Rgba> draw_and_sample(const Frame& frame, const std::string& map, const Catalogue& catalogue) {
    TestScreen screen({640, 360});
    Scene scene(client_mode(frame.stage.mode), map, catalogue, screen.pictures);
    while (!scene.ready()) scene.update(frame);
    scene.draw(screen.canvas, frame, {});
    std::vector<Rgba> pixels(640 * 360);
    SDL_RenderReadPixels(screen.window.renderer(), nullptr, SDL_PIXELFORMAT_RGBA32, pixels.data(), 640 * 4);
    return pixels;
}

}  // namespace

TEST(Playback, MovesEvenlyAndGivesEachEventOnceAtAnySpeed) {
    Replay replay(first_sample);
    for (const double speed : {0.25, 1.0, 8.0}) {
        Playback playback(replay);
        playback.speed = speed;
        int events = 0;
        for (int shown = 1; !playback.at_end(); ++shown) {
            playback.advance(1.0 / 144);
            events += std::ssize(playback.frame().events);
            // The sample's ball flies at 8 px a tick from frame 300 to frame 400.
            if (const double frame = shown * speed * 60 / 144; frame > 300 && frame < 400) {
                ASSERT_NEAR(playback.frame().positions.ball(0).x, 440 + 8 * (frame - 300), 0.001) << speed;
            }
        }
        EXPECT_EQ(events, 1) << speed;
        EXPECT_EQ(playback.position(), replay.frames() - 1);
    }
}

TEST(Playback, StandsStillWhilePaused) {
    Replay replay(first_sample);
    Playback playback(replay);
    playback.seek(300);
    playback.advance(0.01);
    EXPECT_EQ(playback.frame().events.size(), 1U);
    const double place = playback.frame().positions.ball(0).x;
    playback.paused = true;
    playback.advance(0.5);
    EXPECT_EQ(playback.frame().positions.ball(0).x, place);
    EXPECT_EQ(playback.frame().elapsed, 0);
    EXPECT_TRUE(playback.frame().events.empty());
}

TEST(Playback, ASeekCutsStraightThereInSilence) {
    Replay replay(first_sample);
    Playback playback(replay);
    const int cuts = playback.frame().world.balls()[0].cuts;
    playback.seek(301);
    EXPECT_EQ(playback.frame().positions.ball(0).x, 448);
    EXPECT_NE(playback.frame().world.balls()[0].cuts, cuts);
    EXPECT_TRUE(playback.frame().events.empty());
    playback.advance(0.1);
    EXPECT_TRUE(playback.frame().events.empty());
    playback.seek(-5);
    EXPECT_EQ(playback.position(), 0);
    playback.seek(1 << 30);
    EXPECT_TRUE(playback.at_end());
}

TEST_F(ReplayFolder, PlaybackJumpsToJustBeforeEachGoalInTurn) {
    RecordedGame game({}, 1300);
    for (int index = 0; index < 1300; ++index)
        std::get<Football>(game.frames[index].world.mode).score = {static_cast<std::uint8_t>(index / 480), 0};
    Replay replay(game.save(root));
    Playback playback(replay);
    const auto landing = [&](bool jumped) { return jumped ? playback.position() : -1; };
    EXPECT_EQ(landing(playback.previous_goal()), -1);
    EXPECT_EQ(landing(playback.next_goal()), 300);
    EXPECT_EQ(landing(playback.next_goal()), 780);
    EXPECT_EQ(landing(playback.next_goal()), -1);
    playback.seek(1000);
    EXPECT_EQ(landing(playback.previous_goal()), 780);
    playback.advance(0.5);
    EXPECT_EQ(landing(playback.previous_goal()), 300);
}

TEST_F(ReplayFolder, EveryModeIsDrawnFromItsReplayAsItWasLive) {
    for (const Mode mode : {Mode::football, Mode::clubhouse, Mode::castle, Mode::ball_pit}) {
        RecordedGame game({.mode = mode}, 400);
        World& world = game.frames.back().world;
        const auto round_off = [](Vec2& place) { place = {place.x.whole(), place.y.whole()}; };
        for (Player& player : world.players()) round_off(player.position);
        for (Ball& ball : world.balls()) round_off(ball.position);
        Smoother positions;
        positions.show(world, world, 1, {});
        const Frame live{game.stage, world, positions, game.frames.back().roster, {}, {}};

        Replay replay(game.save(root));
        Playback playback(replay);
        playback.seek(replay.frames());
        const std::vector<Rgba> replayed =
            draw_and_sample(playback.frame(), replay.map(), replay.catalogue());
        EXPECT_TRUE(replayed == draw_and_sample(live, game.map, shipped())) << info_of(mode).name;
        EXPECT_LT(std::ranges::count(replayed, replayed[0]), std::ssize(replayed) * 9 / 10)
            << "a blank picture";
    }
}

}  // namespace kickabout
