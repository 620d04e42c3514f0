#include <gmock/gmock.h>

#include "tests/support/stages.hpp"

namespace kickabout {

class Platformer : public testing::Test {
protected:
    // '#' is solid, '-' one-way, '^' a hazard, and 'S', 'C', 'F' and 'D' are markers. A door leads to 'A'.
    void build(const std::vector<std::string>& plan) {
        Level& level =
            stage.level = {static_cast<int>(plan[0].size()), static_cast<int>(plan.size()), 64, 64, {}};
        Vec2 event;
        for (int row = 0; row < level.rows; ++row) {
            for (int column = 0; column < level.columns; ++column) {
                const char cell = plan[row][column];
                const Box box{{column * 64, row * 64}, {column * 64 + 64, row * 64 + 64}};
                level.tiles.push_back(cell == '#'   ? Tile::solid
                                      : cell == '-' ? Tile::one_way
                                      : cell == '^' ? Tile::hazard
                                                    : Tile::empty);
                const std::size_t kind = std::string_view("S__CFD").find(cell);
                if (kind != std::string_view::npos)
                    level.markers.push_back({static_cast<MarkerKind>(kind), box});
                if (cell == 'A') event = box.bottom_centre();
            }
        }
        for (Marker& marker : level.markers) marker.leads_to = event;
        world = world_in_play(stage);
    }

    void hold(const Input& input, int ticks = 1) { play(world, stage, ticks, {input, input}); }
    const Castle& race() const { return std::get<Castle>(world.mode); }

    Stage stage = [] {
        Stage two = shipped().stage_for({.mode = Mode::castle});
        two.seats = 2;
        return two;
    }();
    World world;
    Player& player = world.all_players[0];
};

TEST_F(Platformer, JumpPeaksAt190AndOnlyFromTheGround) {
    build({"  ", "  ", "  ", "  ", "  ", "S ", "##"});
    const Fixed floor = player.position.y;
    Fixed peak = 0;
    for (int tick = 0; tick < 38; ++tick) {
        hold({.jump = true});
        peak = std::max(peak, floor - player.position.y);
    }
    EXPECT_EQ(peak, 190);
}

TEST_F(Platformer, ACeilingIsNotGround) {
    build({"##", "  ", "S ", "##"});
    hold({.jump = true}, 5);
    EXPECT_EQ(player.position.y, 64 + 50);
    hold({.jump = true}, 3);
    EXPECT_GT(player.velocity.y, 0);
}

TEST_F(Platformer, RunsOverSeamsAndStopsOnReleaseOrFlushWithAWall) {
    build({"S      #", "########"});
    hold({.move_x = 1}, 50);
    hold({}, 5);
    EXPECT_EQ(player.position, (Vec2{32 + 250, 64}));
    hold({.move_x = 1}, 50);
    EXPECT_EQ(player.position.x, 7 * 64 - 25);
    EXPECT_EQ(player.velocity.x, 0);
}

TEST_F(Platformer, FallsDownAWallAtTheCappedSpeedAndLandsOnOneTile) {
    std::vector<std::string> shaft(30, " #");
    shaft[0] = "S#";
    shaft[28] = "##";
    build(shaft);
    put(player, {32, 64});
    Fixed fastest = 0;
    for (int tick = 0; tick < 75; ++tick) {
        hold({.move_x = 1});
        fastest = std::max(fastest, player.velocity.y);
    }
    EXPECT_EQ(fastest, 30);
    EXPECT_EQ(player.position.y, 28 * 64);
}

TEST_F(Platformer, TheFirstLevelIs16TilesOf64AndTheHitbox50) {
    EXPECT_EQ(stage.level.columns, 16);
    EXPECT_EQ(stage.level.tile_width, 64);
    EXPECT_EQ(player.hitbox(stage.rules.player).size(), (Vec2{50, 50}));
}

TEST_F(Platformer, IdleKeepsTheLastFacing) {
    build({"   ", " S ", "###"});
    hold({.move_x = -1}, 4);
    EXPECT_EQ(player.state, PlayerState::run);
    EXPECT_EQ(ticks_since(player.state_since, world.tick), 3);
    hold({});
    EXPECT_EQ(player.state, PlayerState::idle);
    EXPECT_EQ(player.facing_x, -1);
    hold({.jump = true});
    EXPECT_EQ(player.state, PlayerState::jump);
}

TEST_F(Platformer, OneWayPlatformsHoldFromAboveOnly) {
    build({" ", " ", " ", "-", "S", "#"});
    hold({.jump = true});
    hold({}, 40);
    EXPECT_EQ(player.position.y, 3 * 64);
    hold({.move_y = 1}, 30);
    EXPECT_EQ(player.position.y, 5 * 64);
}

TEST_F(Platformer, AHazardReturnsYouToYourCheckpoint) {
    build({"S C ^ F", "#######"});
    const int cuts = player.cuts;
    for (int tick = 0; tick < 100 && player.cuts == cuts; ++tick) hold({.move_x = 1});
    EXPECT_EQ(player.position.x, 2 * 64 + 32);
}

TEST_F(Platformer, ADoorLeadsOnAndTheFirstHomeScoresMost) {
    build({"S D#A F", "#######"});
    play(world, stage, 10, {Input{}, Input{.move_x = 1}});
    hold({.move_x = 1}, 5);
    EXPECT_THAT(race().standings(world, stage), testing::ElementsAre(1, 0));
    hold({.move_x = 1}, 60);
    EXPECT_EQ(world.phase, Phase::over);
    EXPECT_EQ(race().racers[0].finish_ticks, race().racers[1].finish_ticks + 10);
    EXPECT_EQ(race().racers[1].points, 10);
    EXPECT_EQ(race().racers[0].points, 8);
}

TEST_F(Platformer, StragglersDoNotHoldTheRaceUp) {
    build({"S F", "###"});
    play(world, stage, 31 * ticks_per_second, {Input{.move_x = 1}});
    EXPECT_EQ(world.phase, Phase::over);
    EXPECT_EQ(race().racers[1].points, 0);
}

TEST(Castle, EveryShippedLevelCanBeFinishedByInputsAlone) {
    const std::vector<std::string> maps = shipped().map_names(Mode::castle);
    EXPECT_GE(maps.size(), 4U);
    for (const std::string& map : maps) {
        Stage stage = shipped().stage_for({.mode = Mode::castle, .map = map});
        stage.seats = 1;
        BotGame game(stage, Skill::hard, Skill::hard, 1);
        while (game.world.phase != Phase::over) game.tick();
        EXPECT_GT(std::get<Castle>(game.world.mode).racers[0].finish_ticks, 0) << map;
    }
}

TEST(Castle, TheBotGivesUpOnAVastLevel) {
    const auto sets_off_across = [](int columns) {
        Stage stage = shipped().stage_for({.mode = Mode::castle});
        stage.seats = 1;
        stage.rules.player.run_speed = 10;
        stage.rules.player.jump_speed = 0;
        stage.level = {.columns = columns, .tiles = std::vector<Tile>(columns)};
        const Vec2 size = stage.level.size();
        stage.level.markers = {{MarkerKind::spawn, {{0, size.y}, {0, size.y}}},
                               {MarkerKind::finish, {{size.x - 100, 0}, size}}};
        BotGame game(stage, Skill::hard, Skill::hard, 1);
        for (int tick = 0; tick < 2000; ++tick) {
            if (game.tick()[0].move_x != 0) return true;
        }
        return false;
    };
    EXPECT_TRUE(sets_off_across(64));
    EXPECT_FALSE(sets_off_across(Level::max_tiles_across));
}

}  // namespace kickabout
