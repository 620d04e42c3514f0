#include "shared/sim/fixtures.hpp"

#include "tests/shared/content/drawn_maps.hpp"
#include "tests/shared/football/open_play.hpp"

namespace kickabout {
namespace {

using Fixtures = OpenPlay;

TEST_F(Fixtures, ABumperReturnsASlowBallFast) {
    stage.level.fixtures = {{FixtureKind::bumper, Box{{800, floor - 300}, {900, floor - 200}}}};
    serve(760, 250, {3, 0});
    ASSERT_TRUE(hold_until(EventKind::bumper));
    EXPECT_LT(ball.velocity.x, -8);
}

TEST_F(Fixtures, WindPushesTheBallAndNoPlayer) {
    stage.level.fixtures = {{FixtureKind::wind, Box{{400, 0}, {1000, floor}}, {0.1_fx, 0}}};
    serve(700, 300);
    hold(20, {});
    EXPECT_GT(ball.velocity.x, 1.5_fx);
    EXPECT_EQ(me.position.x, 500);
}

TEST_F(Fixtures, APlayerIsSlowToStopOnIce) {
    stage.level.fixtures = {{FixtureKind::ice, Box{{400, floor}, {1100, floor + 10}}}};
    serve(300, ball.radius);
    hold(60, {.move_x = 1});
    const Fixed let_go_at = me.position.x;
    hold(60, {});
    EXPECT_GT(me.position.x, let_go_at + 40);
}

TEST_F(Fixtures, APlatformIsJumpedThroughRiddenAndDroppedFrom) {
    const Fixture ledge{FixtureKind::platform, Box{{300, floor - 120}, {700, floor - 100}}, {120, -30}, 480};
    stage.level.fixtures = {ledge};
    serve(1000, ball.radius);
    hold(1, {.jump = true});
    hold(80, {});
    ASSERT_EQ(me.position.y, place_at(ledge, world.tick).min.y);
    const Vec2 offset = me.position - place_at(ledge, world.tick).min;
    hold(300, {});
    EXPECT_EQ(me.position - place_at(ledge, world.tick).min, offset);
    hold(60, {.move_y = 1});
    EXPECT_EQ(me.position.y, floor);
}

using FixtureObjects = DrawnMaps;

TEST_F(FixtureObjects, AreReadWithTheirProperties) {
    write_arena(object("Pitch-Wind", {100, 100, 300, 200}, property("push-y", "-0.25", "float")) +
                object("pitch-platform", {500, 500, 200, 20},
                       property("travel-x", "80", "int") + property("seconds", "4")));
    ASSERT_THAT(warnings(), testing::IsEmpty());
    EXPECT_THAT(load().find_map("arena")->level.fixtures,
                testing::ElementsAre(Fixture{FixtureKind::wind, {{100, 100}, {400, 300}}, {0, -0.25_fx}},
                                     Fixture{FixtureKind::platform, {{500, 500}, {700, 520}}, {80, 0}, 240}));
}

TEST_F(FixtureObjects, SayWhatIsWrongWithThem) {
    write_arena(object("pitch-wind", {100, 100, 300, 200}));
    EXPECT_THAT(warnings(), one_saying("give it a 'push-x'"));
    write_arena(object("pitch-wind", {100, 100, 300, 200}, property("push-x", "9")));
    EXPECT_THAT(load().problems(), one_saying("'push-x'", "2"));
    write_arena(object("pitch-bumper", {100, 100}));
    EXPECT_THAT(load().problems(), one_saying("must be a rectangle or an ellipse"));
}

TEST_F(FixtureObjects, AMapsOwnClassesOfSuchNamesStillDoNothing) {
    write_arena(object("platform", {500, 500, 200, 20}) + object("wind", {100, 100}) +
                object("ice", {0, 0, 9, 9}));
    EXPECT_THAT(load().find_map("arena")->level.fixtures, testing::IsEmpty());
}

}  // namespace
}  // namespace kickabout
