#include "client/audio/director.hpp"

#include <gmock/gmock.h>

#include "tests/client/audio/show.hpp"

namespace kickabout {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct DirectorTest : testing::Test, Show {
    Soundscape hear_frame(const std::vector<Event>& events = {}) {
        Soundscape soundscape = director.follow(frame(events), sounds());
        for (const Voice& voice : soundscape.plays) heard.emplace_back(name_of(voice.sound));
        return soundscape;
    }
    // Time passes, and nothing moves.
    CrowdLevels wait(int ticks) {
        CrowdLevels crowd;
        for (int tick = 0; tick < ticks; ++tick, ++world.tick) crowd = hear_frame().crowd;
        return crowd;
    }
    Voice alone(const Event& event) {
        director.hush();
        const std::vector<Voice> voices = hear_frame({event}).plays;
        return voices.empty() ? Voice{.gain = 0} : voices.front();
    }
    void change_to(Mode mode) {
        stage = shipped().stage_for({.mode = mode});
        world = new_world(stage);
        add_player(world, stage, 0);
    }
    void watch_a_countdown() {
        wait(1);
        world.enter(Phase::countdown);
        wait(stage.rules.football.countdown_ticks);
    }

    Director director;
    std::vector<std::string> heard;
};

TEST_F(DirectorTest, AKickIsPannedAndGrowsWithItsSpeed) {
    const Voice soft = alone({EventKind::kick, 0, {100, 600}, 9});
    const Voice hard = alone({EventKind::kick, 1, {1200, 600}, 17});
    EXPECT_THAT(heard, ElementsAre("kick-soft", "kick-hard"));
    EXPECT_LT(soft.gain, hard.gain);
    EXPECT_LT(soft.pan, -0.5);
    EXPECT_GT(hard.pan, 0.5);
}

TEST_F(DirectorTest, KicksOfOneFrameMergeButThoseOfTwoDoNot) {
    hear_frame({{EventKind::kick, 0, {640, 600}, 14}, {EventKind::kick, 1, {640, 600}, 14}});
    hear_frame({{EventKind::kick, 0, {640, 600}, 14}});
    EXPECT_THAT(heard, ElementsAre("kick-firm", "kick-firm"));
}

TEST_F(DirectorTest, AFlickeringClockRepeatsNoBeepOrWhistle) {
    wait(1);
    world.enter(Phase::countdown);
    for (int tick = 0; tick < 200; ++tick) {
        const World before = world;
        step(world, {}, stage);
        const World after = world;
        for (const World& shown : {after, before, after}) {
            world = shown;
            hear_frame();
        }
    }
    EXPECT_THAT(heard, ElementsAre("count", "count", "count", "kick-off"));
}

TEST_F(DirectorTest, ACorrectedKickOffIsWhistledOnceAndTheNextOneAgain) {
    watch_a_countdown();
    world.enter(Phase::play);
    wait(3);
    world.phase_since += 2;
    wait(60);
    EXPECT_EQ(std::ranges::count(heard, "kick-off"), 1);
    watch_a_countdown();
    world.enter(Phase::play);
    wait(1);
    EXPECT_EQ(std::ranges::count(heard, "kick-off"), 2);
    EXPECT_EQ(std::ranges::count(heard, "count"), 6);
}

TEST_F(DirectorTest, OnlyAConfirmedGoalIsRoaredAtHoweverLateTheNews) {
    world.balls()[0].position = stage.level.nth(MarkerKind::goal, 0).centre();
    wait(40);
    EXPECT_THAT(heard, IsEmpty());
    world.phase = Phase::goal;
    world.phase_since = world.tick - 40;
    wait(60);
    world.enter(Phase::over);
    wait(60);
    EXPECT_THAT(heard, ElementsAre("roar", "net", "full-time", "applause"));
}

TEST_F(DirectorTest, ArrivingOrSeekingIntoAPhaseDoesNotAnnounceIt) {
    for (const Phase phase : {Phase::countdown, Phase::play, Phase::goal, Phase::over}) {
        for (const int seek : {0, 500, -900}) {
            if (seek == 0) director.hush();
            world.tick += seek;
            world.phase = phase;
            world.phase_since = world.tick - 25;
            wait(10);
        }
    }
    EXPECT_THAT(heard, IsEmpty());
}

TEST_F(DirectorTest, ARewoundGoalIsHeardAgain) {
    const World before = world;
    for (int viewing = 0; viewing < 2; ++viewing) {
        world = before;
        wait(10);
        world.enter(Phase::goal);
        wait(60);
    }
    EXPECT_EQ(std::ranges::count(heard, "roar"), 2);
}

TEST_F(DirectorTest, ARaceJoinedJustAfterItsCountdownBeganHasAllItsBeeps) {
    change_to(Mode::castle);
    play(world, stage, 8);
    hear_frame();
    director.hush();
    for (int tick = 0; tick < 200; ++tick) {
        step(world, {}, stage);
        EXPECT_EQ(hear_frame().crowd.murmur, 0);
    }
    EXPECT_THAT(heard, ElementsAre("count", "count", "count", "go"));
}

TEST_F(DirectorTest, TheCrowdFadesInAndSwellsNearEitherGoal) {
    EXPECT_LT(wait(1).murmur, 0.1);
    const Vec2 midfield = world.balls()[0].position;
    for (const int goal : {0, 1}) {
        world.balls()[0].position = midfield;
        const CrowdLevels calm = wait(300);
        EXPECT_GT(calm.murmur, 0.9);
        EXPECT_LT(calm.clamour, 0.05);
        world.balls()[0].position = stage.level.nth(MarkerKind::goal, goal).centre();
        EXPECT_LT(wait(1).clamour, 0.15);
        EXPECT_GT(wait(60).clamour, 0.9);
    }
}

TEST_F(DirectorTest, TheCrowdGaspsOnceAtAHardHitOnTheBar) {
    for (const int speed : {3, 12, 9}) {
        hear_frame({{EventKind::crossbar, 0, {100, 400}, speed}});
        wait(30);
    }
    EXPECT_THAT(heard, ElementsAre("crossbar", "crossbar", "gasp", "crossbar"));
}

TEST_F(DirectorTest, ABounceHighInAGoalIsTheNet) {
    const Box goal = stage.level.nth(MarkerKind::goal, 0);
    alone({EventKind::bounce, 0, goal.centre(), 5});
    alone({EventKind::bounce, 0, goal.bottom_centre() - Vec2{0, stage.rules.football.ball_radius}, 5});
    EXPECT_THAT(heard, ElementsAre("net", "bounce"));
}

TEST_F(DirectorTest, OtherRacersFadeWithDistanceButOnesOwnSoundsNever) {
    change_to(Mode::castle);
    stage.level.columns = 200;
    world.phase = Phase::play;
    const Vec2 here = world.players()[0].position = {3000, 300};
    const auto gain = [&](int seat, int distance) {
        return alone({EventKind::vanish, seat, here + Vec2{distance, 0}}).gain;
    };
    EXPECT_GT(gain(0, 0), gain(1, 0));
    EXPECT_GT(gain(1, 0), gain(1, 900));
    EXPECT_GT(gain(1, 900), 0);
    EXPECT_EQ(gain(1, 2000), 0);
    EXPECT_EQ(gain(0, 2000), 1);
}

TEST_F(DirectorTest, AHeapOfBallsIsAPatter) {
    change_to(Mode::ball_pit);
    const std::vector<Event> everything(max_balls, {EventKind::bounce, 0, {640, 600}, 20});
    double energy = 0;
    for (int tick = 0; tick < ticks_per_second; ++tick) {
        for (const Voice& voice : hear_frame(everything).plays) energy += voice.gain * voice.gain;
    }
    EXPECT_THAT(std::ranges::count(heard, "clack"), testing::AllOf(testing::Ge(10), testing::Le(17)));
    EXPECT_LT(energy, 6) << "a second of it has the energy of only a few single clacks";
}

}  // namespace
}  // namespace kickabout
