#include <gtest/gtest.h>

#include "tests/client/watched_room.hpp"

namespace kickabout {

class SceneMotion : public testing::Test {
protected:
    std::vector<Uint32> pixels_in(const SDL_Rect& area) const {
        std::vector<Uint32> pixels(static_cast<std::size_t>(area.w) * area.h);
        SDL_RenderReadPixels(screen.window.renderer(), &area, SDL_PIXELFORMAT_ARGB8888, pixels.data(),
                             area.w * 4);
        return pixels;
    }

    // The area at the same time after the kick-off, with or without a goal a few ticks ago.
    std::vector<Uint32> look_at(const SDL_Rect& area, bool goal, bool reduce_motion) {
        WatchedRoom room(screen, football_stage(), "stadium");
        room.options = {.hud = false, .reduce_motion = reduce_motion};
        if (goal) put(room.world.balls()[0], {1250, 600});
        room.play(6);
        room.draw();
        return pixels_in(area);
    }

    static bool in_view(const WatchedRoom& room, int seat) {
        return overlap(centred_on(room.positions.player(seat), 1, 1), room.scene.camera().visible);
    }

    TestScreen screen{{640, 360}};
    const Stage clubhouse = shipped().stage_for({.mode = Mode::clubhouse});
};

TEST_F(SceneMotion, AGoalShakesTheCameraAndThrowsConfettiUnlessMotionIsReduced) {
    const SDL_Rect roof{100, 100, 100, 40}, crowd_by_goal{520, 150, 50, 130};
    EXPECT_NE(look_at(roof, true, false), look_at(roof, false, false));
    EXPECT_EQ(look_at(roof, true, true), look_at(roof, false, true));
    EXPECT_EQ(look_at(crowd_by_goal, true, true), look_at(crowd_by_goal, false, true));
}

TEST_F(SceneMotion, OnlyTheNetThatWasHitRipples) {
    const SDL_Rect left_net{5, 230, 30, 40}, right_net{605, 230, 30, 40};
    EXPECT_NE(look_at(right_net, true, true), look_at(right_net, false, true));
    EXPECT_EQ(look_at(left_net, true, true), look_at(left_net, false, true));
}

TEST_F(SceneMotion, TheSceneShowsTheGoalReplayAfterTheBanner) {
    WatchedRoom room(screen, football_stage(), "stadium");
    room.play(60);
    put(room.world.balls()[0], {1250, 600});
    room.play(30);
    EXPECT_FALSE(room.scene.showing_replay());
    room.play(room.stage.rules.football.goal_banner_ticks);
    room.draw();
    EXPECT_TRUE(room.scene.showing_replay());
    EXPECT_EQ(screen.pixel(19, 17), palette::red) << "the recording light";
}

TEST_F(SceneMotion, TheCameraKeepsACouchInViewOrElseItsFirstPlayer) {
    WatchedRoom room(screen, clubhouse, "clubhouse", {0, 1});
    const auto stand_at = [&](int first, int second) {
        put(room.world.players()[0], {first, 600});
        put(room.world.players()[1], {second, 600});
        room.positions.show(room.world, room.world, 1, {});
        room.scene.update(room.frame());
        room.draw();
    };
    stand_at(400, 1750);
    EXPECT_TRUE(in_view(room, 0) && in_view(room, 1));
    stand_at(40, 1880);
    EXPECT_TRUE(in_view(room, 0));
}

TEST_F(SceneMotion, ASpectatorsCameraFollowsSomeoneWhoIsThere) {
    WatchedRoom room(screen, clubhouse, "clubhouse", {});
    for (int seat = 0; seat < room.world.seat_count; ++seat) room.world.players()[seat].present = seat == 5;
    put(room.world.players()[5], {1850, 1100});
    room.play(60);
    room.draw();
    EXPECT_TRUE(in_view(room, 5));
}

}  // namespace kickabout
