#include "shared/formats/character.hpp"

#include "tests/shared/formats/content_folder.hpp"

namespace kickabout {
namespace {

using enum SpriteDirection;

const std::string footballer = "sheet = 'grid.png'\ncolumns = 3\nrows = 4\n";
const std::string walker = "kind = 'walker'\n" + footballer;
const std::string runner = "kind = 'runner'\n";

class Characters : public ContentFolder {
protected:
    Character load(const std::string& toml) {
        write_png("hero/grid.png", 3 * 16, 4 * 18);
        write_png("hero/strip.png", 11 * 200, 100);
        write("hero/character.toml", toml);
        return load_character(root / "hero", files);
    }

    static const SpriteFrame& frame(const Character& character, std::string_view state,
                                    SpriteDirection facing, int tick = 0) {
        return frame_at(*find_pose(character, state, facing).animation, tick * (1000.0 / 60));
    }

    // Counted in reading order, in grid.png.
    static int cell(const Character& character, std::string_view state, SpriteDirection facing,
                    int tick = 0) {
        const PixelRect source = frame(character, state, facing, tick).source;
        return source.y / 18 * 3 + source.x / 16;
    }
};

TEST_F(Characters, ArtIsMirroredForTheRightHandTeam) {
    write_png("hero/away.png", 48, 72);
    const Character hero = load(footballer + "away-sheet = 'away.png'\n[animations]\nidle = { first = 0 }");
    EXPECT_FALSE(find_pose(hero, "idle", right).mirrored);
    EXPECT_TRUE(find_pose(hero, "idle", left).mirrored);
    EXPECT_EQ(hero.away_images.at(0).path, root / "hero/away.png");
}

TEST_F(Characters, AFolderOfNumberedFramesLoadsAsItIs) {
    for (int number = 0; number < 18; ++number)
        write_png("Perú/Idle/Idle_" + std::to_string(number) + ".png", number + 1, 1);
    for (const std::string folder : {"Jump", "Kick", "MoveForward", "MoveBackward", "Sliding"}) {
        write_png(std::filesystem::path("Perú") / folder / "Frame_001.png", 5, 5);
    }
    write("Perú/Idle/._Idle_0.png", "left by macOS");

    const Character peru = load_character(root / "Perú/", files);
    EXPECT_EQ(peru.id, "Perú");
    EXPECT_EQ(peru.kind, CharacterKind::footballer);
    EXPECT_EQ(peru.sprites.animations.size(), 5U);
    EXPECT_EQ(peru.warnings.size(), 1U);
    EXPECT_EQ(files.used().size(), 22U);
    for (int step = 0; step < 40; ++step) {
        EXPECT_EQ(frame_at(peru.sprites.animations.at("idle"), step * 50 + 49).canvas.width, step % 18 + 1);
    }
}

TEST_F(Characters, AFootballerCannotChooseAHitbox) {
    EXPECT_REFUSED(load(footballer + "hitbox = { width = 1, height = 1 }"), "all footballers have the same");
}

TEST_F(Characters, MissingAnimationsFallBackToIdle) {
    const Character hero =
        load(footballer + "[animations]\nidle = { first = 1 }\nkick = { first = 2, frames = 3 }");
    EXPECT_EQ(cell(hero, "sulk", right), 1);
    EXPECT_EQ(cell(hero, "volley", right, 6), 4);
    EXPECT_REFUSED(load("kind = 'runner'"), "has no art");
    EXPECT_REFUSED(load(footballer + "[animations]\nkick = { first = 0 }"), "must include 'idle'");
}

TEST_F(Characters, ARunnersHitboxIsInPixelsWithinTheFrame) {
    const std::string art = "\n[animations]\nidle = { strip = 'strip.png', frames = 11 }";
    const SpriteHitbox box = load(runner + "hitbox = { x = 50, y = 50, width = 50, height = 50 }" + art)
                                 .hitbox.value_or(SpriteHitbox{});
    EXPECT_EQ((MapRect{box.x, box.y, box.width, box.height}), (MapRect{0.25, 0.5, 0.25, 0.5}));
    EXPECT_REFUSED(load(runner + "hitbox = { y = 60, width = 50, height = 50 }" + art), "'hitbox.height'");
    EXPECT_REFUSED(load(runner + "hitbox = { width = 50, height = 1e-300 }" + art), "from 1 to 8192");
}

TEST_F(Characters, EachFacingIsMirroredOrHasItsOwnStrip) {
    const Character hero = load(runner + footballer + R"([animations]
        idle_left = { first = 1 }
        run_right = { first = 2 }
        run_left = { first = 3 })");
    EXPECT_EQ(cell(hero, "run", left), 3);
    EXPECT_FALSE(find_pose(hero, "run", left).mirrored);
    EXPECT_FALSE(find_pose(hero, "jump", left).mirrored);
    EXPECT_TRUE(find_pose(hero, "jump", right).mirrored);
}

TEST_F(Characters, AStripLoopsOrHoldsItsLastFrame) {
    const Character hero = load(runner + R"(ticks-per-frame = 2
        [animations]
        idle = { strip = 'strip.png', frames = 11 }
        jump = { strip = 'strip.png', frames = 11, loop = false, ticks-per-frame = 1 })");
    for (int tick = 0; tick < 500; ++tick) {
        EXPECT_EQ(frame(hero, "idle", right, tick).source.x, tick / 2 % 11 * 200);
        EXPECT_EQ(frame(hero, "jump", right, tick).source.x, std::min(tick, 10) * 200);
    }
}

TEST_F(Characters, AWalkReturnsToTheFirstColumnBetweenSteps) {
    const Character hero = load(walker);
    const std::vector columns{0, 1, 0, 2};
    int row = 0;
    for (const SpriteDirection facing : {down, up, left, right}) {
        for (int tick = 0; tick < 120; ++tick)
            EXPECT_EQ(cell(hero, "walk", facing, tick), row * 3 + columns[tick / 15 % 4]);
        EXPECT_EQ(cell(hero, "idle", facing, 20), row * 3);
        ++row;
    }
}

TEST_F(Characters, PixelArtIsMarked) {
    EXPECT_TRUE(load(walker + "pixel-art = true").pixel_art);
    EXPECT_FALSE(load(walker).pixel_art);
}

TEST_F(Characters, DiagonalsAreTheSideRowsTilted) {
    const Character hero = load(walker);
    for (const auto& [diagonal, side, tilt] : {std::tuple{down_right, right, 11.25},
                                               {up_left, left, 11.25},
                                               {up_right, right, -11.25},
                                               {down_left, left, -11.25}}) {
        EXPECT_EQ(cell(hero, "walk", diagonal), cell(hero, "walk", side));
        EXPECT_EQ(find_pose(hero, "walk", diagonal).tilt_degrees, tilt);
    }
}

TEST_F(Characters, ADirectionNamesItsRowColumnFramesAndTilt) {
    const Character hero = load(walker + R"([animations]
        walk_up = { row = 1, columns = [2, 0] }
        walk_up_right = { row = 2, column = 1, frames = 2, tilt = 5 })");
    EXPECT_EQ(cell(hero, "walk", up), 5);
    EXPECT_EQ(cell(hero, "walk", up_right, 3), 8);
    EXPECT_EQ(find_pose(hero, "walk", up_right).tilt_degrees, 5);
    EXPECT_EQ(find_pose(hero, "walk", up_left).tilt_degrees, -5);
}

TEST_F(Characters, ACharacterIsADataFile) {
    const Character coach = load(walker + R"(id = 'coach'
        greeting = 'Olá!'
        scale = 5
        speed = 1000
        direction = 'up_left'
        hitbox = { width = 0.45, height = 0.2 })");
    EXPECT_EQ(coach.id, "coach");
    EXPECT_EQ(coach.greeting, "Olá!");
    EXPECT_EQ(coach.scale, 5);
    EXPECT_EQ(coach.speed, 1000);
    EXPECT_EQ(coach.direction, up_left);
    EXPECT_DOUBLE_EQ(coach.hitbox.value_or(SpriteHitbox{}).x, 0.275);
    EXPECT_DOUBLE_EQ(coach.hitbox.value_or(SpriteHitbox{}).y, 0.8);
}

TEST_F(Characters, ADirectionOutsideTheSheetIsNamed) {
    EXPECT_REFUSED(load(walker + "[animations]\nwalk_up = { row = 4 }"),
                   "character.toml:6: 'animations.walk_up.row' points outside the sheet");
    EXPECT_REFUSED(load(walker + "[animations]\nwalk_left = { row = 0, frames = 4 }"), "walk_left");
    EXPECT_REFUSED(load(walker + "[animations]\nwalk_down = { first = 11, frames = 2 }"), "walk_down");
}

TEST_F(Characters, AStandingCharacterHasAnIdleAnimationAndMayDrift) {
    const Character drone = load("kind = 'walker'\nsheet = 'strip.png'\ncolumns = 11\ndrift = { y = 0.1 }");
    EXPECT_EQ(find_pose(drone, "idle", down).animation->frames.size(), 11U);
    EXPECT_EQ(drone.drift.y, 0.1);
}

TEST_F(Characters, MissingArtIsNamed) {
    EXPECT_REFUSED(load("sheet = 'gone.png'"), "hero/gone.png");
}

TEST_F(Characters, AsepriteTagsBecomeAnimations) {
    write("hero/grid.json", R"({"frames": [
        {"frame": {"x":0, "y":0, "w":16, "h":18}}, {"frame": {"x":16, "y":0, "w":16, "h":18}}],
        "meta": {"frameTags": [{"name":"Idle", "from":0, "to":1}, {"name":"Dash", "from":1, "to":1},
                               {"name":"Swim", "from":1, "to":1}]}})");
    const Character hero = load(runner + R"(aseprite = 'grid.json'
        [animations]
        idle = { loop = false }
        jump = { tag = 'Idle' }
        run = { tag = 'Dash' })");
    EXPECT_EQ(cell(hero, "idle", right, 6), 1);
    EXPECT_EQ(cell(hero, "jump", right, 6), 0);
    EXPECT_EQ(cell(hero, "run", right), 1);
    EXPECT_EQ(hero.warnings.size(), 1U);
}

TEST_F(Characters, TheIdDefaultsToTheFolderOrTheFile) {
    EXPECT_EQ(load(walker).id, "hero");
    EXPECT_EQ(load_character(root / "hero/character.toml", files).id, "hero");
    EXPECT_EQ(load_character(write("hero/twin.toml", walker), files).id, "twin");
}

TEST_F(Characters, MisspeltAndConflictingKeysAreReported) {
    EXPECT_REFUSED(load("sheet = 'grid.png'\ncolums = 3"), "character.toml:2: 'colums' is not a known key");
    EXPECT_REFUSED(load(footballer + "[animations]\nidel = { first = 0 }"), "'animations.idel' is not");
    EXPECT_REFUSED(load(footballer + "[animations]\nidle = { frist = 0 }"), "'animations.idle.frist' is not");
    EXPECT_REFUSED(load(footballer + "[animations]\nidle = { first = 0, row = 0 }"), "can't be used with");
    EXPECT_REFUSED(load("sheet = 'grid.png'\ncolumns = 5"), "can't be cut into 5 x 1 equal cells");
}

TEST_F(Characters, AByteOrderMarkAndCrlfChangeNothing) {
    EXPECT_EQ(load("\xEF\xBB\xBFname = 'Zoé'\r\nsheet = 'grid.png'\r\n").name, "Zoé");
}

}  // namespace
}  // namespace kickabout
