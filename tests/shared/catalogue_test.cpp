#include <gmock/gmock.h>

#include "shared/protocol/world_codec.hpp"
#include "tests/support/custom_content.hpp"
#include "tests/support/random_messages.hpp"

namespace kickabout {

using testing::ElementsAre;
using testing::HasSubstr;

using Content = CustomContent;

TEST_F(Content, TheShippedContentIsSound) {
    EXPECT_THAT(shipped().problems(), testing::IsEmpty());
}

TEST_F(Content, AnyTileInTheCollisionsLayerIsSolid) {
    write_level("deep/down/hall.tmx");
    EXPECT_THAT(load().stage_for({.mode = Mode::castle, .map = "hall"}).level.tiles,
                ElementsAre(Tile::empty, Tile::empty, Tile::solid, Tile::solid));
}

TEST_F(Content, RulesBuildOnTheirModesOwnHoweverTheyWereSaved) {
    write("slow.toml", "\xEF\xBB\xBFmode = \"football\"\r\n[player]\r\nrun-speed = 2.5\r\n");
    Rules expected = classic_stage().rules;
    expected.player.run_speed = 2.5_fx;
    EXPECT_TRUE(load().stage_for({.rules = "slow"}).rules == expected);
}

TEST_F(Content, OnlyTheShippedRulesButPartyAreRatedUnlessAFileSaysSo) {
    const auto rated = [this] {
        const Catalogue catalogue = load();
        std::vector<std::string> names = catalogue.rules_names(Mode::football);
        std::erase_if(names, [&](const std::string& name) { return !catalogue.find_rules(name)->rated; });
        return names;
    };
    write("club.toml", "mode = 'football'\nbased-on = 'party'\nrated = true");
    write("silly.toml", "mode = 'football'\nbased-on = 'club'");
    EXPECT_THAT(rated(), testing::UnorderedElementsAre("classic", "club", "fast", "football", "low-gravity"));
    write("football.toml", "mode = 'football'\nbased-on = 'football'");
    EXPECT_THAT(rated(), testing::UnorderedElementsAre("classic", "club", "fast", "low-gravity"));
}

TEST_F(Content, ABadFileCostsOnlyItselfAndSaysWhereAndWhy) {
    write_level("good.tmx");
    write("a.tmx", "<map>\n<layer");
    write("b.toml", "mode = \"football\"\n[ball]\ngravty = 1\n");
    write("c.toml", "mode = \"football\"\n[ball]\ngravity = 99\n");
    write_level(
        "d.tmx",
        R"(<object id="7" type="door" x="1" y="1"><properties><property name="too" value="x"/></properties></object>)");
    write("._good.tmx", "a Mac's resource fork");
    const Catalogue catalogue = load();
    EXPECT_THAT(catalogue.problems(),
                ElementsAre(HasSubstr("a.tmx:2"), testing::AllOf(HasSubstr("b.toml:3"), HasSubstr("gravty")),
                            testing::AllOf(HasSubstr("c.toml:3"), HasSubstr("0 to 4")),
                            HasSubstr("d.tmx: object 7 (door): unknown property 'too'")));
    EXPECT_TRUE(catalogue.find_map("good"));
}

TEST_F(Content, AMapCannotPublishAFileFromOutsideItsFolder) {
    write_png("../secret.png", 64, 64);
    std::filesystem::create_symlink(outside / "secret.png", root / "link.png");
    for (const std::string& image :
         {std::string("../secret.png"), std::string("link.png"), (outside / "secret.png").string()}) {
        write_level("thief.tmx", "", image);
        const Catalogue catalogue = load();
        EXPECT_EQ(catalogue.art().size(), shipped().art().size() + 2) << "only the map and its tiles";
        EXPECT_THAT(catalogue.problems(), ElementsAre(HasSubstr("content folder")));
    }
}

TEST_F(Content, ACharacterOfNumberedFramesReachesAClient) {
    write_png("hero/Idle/Idle_000.png", 8, 8);
    EXPECT_TRUE(Catalogue::mirroring(Catalogue({root}).art()).find_character("footballer", "hero"));
}

// A server need only name one small file many times over.
class Bomb : public CustomContent {
protected:
    Catalogue offered(const std::string& extension, const std::string& contents, int copies) const {
        ContentFiles::Mirror mirror{{"/0/sheet.png", write_png("sheet.png", 64, 64)}};
        const std::filesystem::path file = write("bomb", contents);
        for (int copy = 0; copy < copies; ++copy) mirror["/0/" + std::to_string(copy) + extension] = file;
        return Catalogue::mirroring(mirror);
    }
};

TEST_F(Bomb, OfHugeMapsStopsAtTheLimit) {
    const Catalogue catalogue = offered(".tmx", R"(
        <map orientation="orthogonal" width="2048" height="2048" tilewidth="4" tileheight="4">
        <properties><property name="mode" value="castle"/></properties><layer/><layer/><layer/><layer/></map>)",
                                        20);
    EXPECT_EQ(catalogue.map_names(Mode::castle).size(), max_content_cost / (68 << 20));
    EXPECT_THAT(catalogue.problems(), testing::Each(HasSubstr("over the limit of 512 MiB once unpacked")));
    EXPECT_EQ(catalogue.load_map(*catalogue.find_map("0")).layers.size(), 4U);
}

TEST_F(Bomb, OfLongAnimationsStopsAtTheLimit) {
    std::string toml = "id = 'one'\nsheet = 'sheet.png'\ncolumns = 64\nrows = 64\n[animations]\n";
    for (const std::string name : {"idle", "jump", "kick", "volley", "sulk"})
        toml += name + " = { first = 0, frames = 4096 }\n";
    EXPECT_THAT(offered(".toml", toml, 500).problems(), testing::Contains(HasSubstr("once unpacked")));
}

TEST(WorstSnapshot, OfEachModeFitsOneDatagram) {
    for (int index = 0; index <= static_cast<int>(Mode::last); ++index) {
        Stage stage = shipped().stage_for({.mode = static_cast<Mode>(index), .team_size = 4});
        stage.rules.ball_pit.balls = max_balls;
        // A whole world's size depends on its ranges alone, and those are widest on the largest map.
        const bool is_pit = stage.mode == Mode::ball_pit;
        const int tiles = is_pit ? 9 : Level::max_tiles_across,
                  tile_size = is_pit ? 455 : Level::max_tile_size;
        stage.level = {tiles, tiles, tile_size, tile_size,
                       std::vector<Tile>(static_cast<std::size_t>(tiles) * tiles)};
        ASSERT_EQ(stage.seats, info_of(stage.mode).max_seats);
        Bytes bytes;
        WorldCodec(stage).encode(RandomMessages(1).world(stage, 0), bytes);
        EXPECT_LE(bytes.size(), max_world_bytes) << info_of(stage.mode).name;
    }
}

}  // namespace kickabout
