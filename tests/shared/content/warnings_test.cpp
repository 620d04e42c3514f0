#include "tests/shared/content/drawn_maps.hpp"

namespace kickabout {

using testing::IsEmpty;
using Warnings = DrawnMaps;

TEST_F(Warnings, NoneForTheShippedContentAndTheTemplates) {
    const Catalogue catalogue = Catalogue::shipped_and(TEMPLATES_FOLDER);
    EXPECT_THAT(catalogue.problems(), IsEmpty());
    EXPECT_THAT(catalogue.warnings(), IsEmpty());
}

TEST_F(Warnings, OfALayerThatOnlyLooksLikeTerrainWhichStaysAPicture) {
    for (const std::string name : {"collision", "Colisions", "collisions ", "one_way", "hazard"}) {
        write_course(layer(name, {5, 5, 1, 1}));
        EXPECT_THAT(warnings(), one_saying("course.tmx", "the layer '" + name + "'", "rename it"));
        EXPECT_EQ(load().find_map("course")->level.at(5, 5), Tile::empty);
    }
}

TEST_F(Warnings, OfTerrainThatIsNoTileLayerOrIsShifted) {
    write_course(R"(<objectgroup name="collisions"><object width="40" height="40"/></objectgroup>)");
    EXPECT_THAT(warnings(), one_saying("'collisions' is an object layer", "tile layer"));
    write_course("<group name='hazards'>" + layer("spikes", {5, 5, 1, 1}) + "</group>");
    EXPECT_THAT(warnings(), one_saying("'hazards' is a group"));
    write_course(layer("one-way", {5, 5, 1, 1}, "offsety='8'"));
    EXPECT_THAT(warnings(), one_saying("'one-way' has an offset"));
}

TEST_F(Warnings, OfClassesAndPropertiesThatMissOurs) {
    write_course(object("chekpoint", {400, 560, 40, 80}) + object("chekpoint", {600, 560, 40, 80}));
    EXPECT_THAT(warnings(), one_saying("class 'chekpoint'", "'checkpoint'"));
    write_course(object("", {400, 560, 40, 80}, "", "name='Checkpoint'"));
    EXPECT_THAT(warnings(), one_saying("named 'Checkpoint' has no class"));
    write_course(object("pitch_wind", {400, 560, 40, 80}));
    EXPECT_THAT(warnings(), one_saying("class 'pitch_wind'", "'pitch-wind'"));
    write_course("", {1200, 560, 80, 80}, property("Next", "castle-2"));
    EXPECT_THAT(warnings(), one_saying("'Next'", "rename it 'next'"));
    write_course("<objectgroup name='trees'><properties>" + property("foreground", "yes") +
                 "</properties></objectgroup>");
    EXPECT_THAT(warnings(), one_saying("'foreground' of the layer 'trees'", "bool"));
}

TEST_F(Warnings, NoneForWordsThatAreMerelyAlike) {
    write_course(object("wall", {}) + object("goat", {}) + object("floor", {}) + layer("columns", {}),
                 {1200, 560, 80, 80}, property("text", "a") + property("model", "b"));
    EXPECT_THAT(warnings(), IsEmpty());
}

TEST_F(Warnings, OfABlendModeThatIsNotDrawn) {
    write_course(layer("glow", {}, "mode='add'") + layer("haze", {}, "mode='soft-light'"));
    EXPECT_THAT(warnings(), one_saying("'soft-light' of 'haze'", "add or multiply"));
}

TEST_F(Warnings, OfABuriedGoalButNotOfOneALittleSunk) {
    write_arena("", {0, 640, 80, 80});
    EXPECT_THAT(warnings(), one_saying("arena.tmx", "the goal at 0, 640 is buried"));
    write_arena("", {0, 600, 80, 60});
    EXPECT_THAT(warnings(), one_saying("the goal at 0, 600 is buried"));
    write_arena("", {0, 460, 80, 200});
    EXPECT_THAT(warnings(), IsEmpty());
}

TEST_F(Warnings, OfMarkersInSolidTiles) {
    write_arena(object("spawn", {200, 643}));
    EXPECT_THAT(warnings(), one_saying("the spawn at 200, 643 puts a player inside solid tiles"));
    write_arena(object("ball", {640, 680}));
    EXPECT_THAT(warnings(), one_saying("the ball at 640, 680 is inside solid tiles"));
    write_arena("");
    write_course("", {1200, 640, 80, 80});
    EXPECT_THAT(warnings(), one_saying("the finish at 1200, 640 is buried"));
    write_course(object("checkpoint", {400, 580, 40, 80}));
    EXPECT_THAT(warnings(), one_saying("the checkpoint at 400, 580 puts a player inside"));
    write_course(object("door", {400, 560, 40, 80}, property("to", "pit")) +
                 object("", {600, 700}, "", "name='pit'"));
    EXPECT_THAT(warnings(), one_saying("the destination of the door at 400, 560"));
    write_course(layer("hazards", {2, 15, 1, 1}));
    EXPECT_THAT(warnings(), one_saying("the spawn at 100, 640 puts a player in a hazard"));
}

TEST_F(Warnings, OfAMarkerOffTheMap) {
    write_course("", {1500, 560, 80, 80});
    EXPECT_THAT(warnings(), one_saying("(finish): is off the map"));
}

TEST_F(Warnings, OfABallOnALedgeOnlyIfNobodyCanGetThere) {
    const std::string ball = object("ball", {640, 100}), ledge = layer("collisions", {14, 10, 4, 1});
    write_arena(ball + ledge);
    EXPECT_THAT(warnings(), one_saying("the ball at 640, 100 drops onto a ledge that nobody can reach"));
    write_arena(ball + ledge + layer("one-way", {10, 13, 2, 1}));
    EXPECT_THAT(warnings(), IsEmpty()) << "by a step";
    write_arena(ball + layer("one-way", {14, 10, 4, 1}));
    EXPECT_THAT(warnings(), IsEmpty()) << "with a header from below";
    write_arena(ball + layer("one-way", {14, 5, 4, 1}));
    EXPECT_THAT(warnings(), one_saying("nobody can reach"));
}

TEST_F(Warnings, OfAFinishThatNoJumpOrDoorLeadsTo) {
    const PixelRect high{1200, 120, 80, 80};
    write_course("", high);
    EXPECT_THAT(warnings(), one_saying("the finish at 1200, 120 is out of every jump's reach"));
    write_course(
        object("door", {400, 560, 40, 80}, property("to", "top")) + object("", {1150, 200}, "", "name='top'"),
        high);
    EXPECT_THAT(warnings(), IsEmpty());
}

TEST_F(Warnings, OfRulesThatDoNotFitAMap) {
    write_arena("");
    write("beach.toml", "mode = 'football'\nmatch.ball-radius = 45");
    EXPECT_THAT(warnings(), one_saying("beach.toml: doesn't fit the map 'arena'", "too small for the ball"));
}

TEST_F(Warnings, OfRulesThatDoNotFitALaterLevel) {
    write_course("", {1200, 560, 80, 80}, property("next", "second"));
    write_course("", {1200, 400, 80, 80}, property("next", "course"), "second.tmx");
    write("heavy.toml", "mode = 'castle'\nplayer.jump-speed = 5");
    EXPECT_THAT(warnings(), testing::Contains(
                                testing::ContainsRegex("heavy.toml: doesn't fit the map 'second'.*finish")));
}

TEST_F(Warnings, OfFilesWithOneNameSayWhichIsUsed) {
    write_course("", {1200, 560, 80, 80}, property("title", "new"), "lvl.tmx");
    write_course("", {1200, 560, 80, 80}, property("title", "old"), "old/lvl.tmx");
    write("a/quick.toml", "mode = 'castle'");
    write("b/quick.toml", "mode = 'castle'");
    write_png("a/hero/Idle/0.png", 8, 8);
    write_png("b/hero/Idle/0.png", 8, 8);
    const auto loses_to = [&](const char* loser, const char* winner) {
        return testing::StartsWith(fmt::format("{}: is not used, because {} is also", (root / loser).string(),
                                               (root / winner).string()));
    };
    EXPECT_THAT(warnings(), testing::UnorderedElementsAre(loses_to("lvl.tmx", "old/lvl.tmx"),
                                                          loses_to("a/quick.toml", "b/quick.toml"),
                                                          loses_to("a/hero", "b/hero")));
    EXPECT_EQ(load().find_map("lvl")->title, "old");
}

TEST_F(Warnings, NoneForReplacingShippedContent) {
    write_course("", {1200, 560, 80, 80}, "", "castle-1.tmx");
    write("fast.toml", "mode = 'football'");
    EXPECT_THAT(warnings(), IsEmpty());
}

TEST_F(Warnings, OfACharactersArtReachTheCatalogueButNotAClient) {
    write_png("hero/Idle/0.png", 8, 8);
    write_png("hero/Kik/0.png", 8, 8);
    EXPECT_THAT(warnings(), one_saying("Kik: is named after no animation"));
    write_course(layer("collision", {}));
    EXPECT_THAT(Catalogue::mirroring(load().art()).warnings(), IsEmpty());
}

}  // namespace kickabout
