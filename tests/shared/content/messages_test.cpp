#include "tests/shared/content/drawn_maps.hpp"

namespace kickabout {

using Messages = DrawnMaps;

TEST_F(Messages, AModeMayBeInAnyCaseAndSpacing) {
    write_map("pit.tmx", property("mode", "Ball pit "), object("spawn", {100, 640}));
    write("odd.toml", "mode = 'Football '");
    const Catalogue catalogue = load();
    ASSERT_THAT(catalogue.problems(), testing::IsEmpty());
    EXPECT_EQ(catalogue.find_map("pit")->mode, Mode::ball_pit);
    EXPECT_EQ(catalogue.find_rules("odd")->mode, Mode::football);
}

TEST_F(Messages, AnUnknownModeIsQuoted) {
    write_map("pit.tmx", property("mode", "soccer"), "");
    EXPECT_THAT(load().problems(), one_saying("has the 'mode' 'soccer'", "football"));
}

TEST_F(Messages, ATomlFileIsToldWhatItLacks) {
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"# to do\n", "is empty"},
             {"[race]\nseconds = 90",
              "'mode' is missing; start the file with a line such as mode = \"castle\""},
             {"[pit]\nmode = 'ballpit'", "start the file with a line such as mode = \"ballpit\""},
             {"name = 'Ours'\nport = 7777\n[[room]]\nmode = 'castle'", "server's config, move it out"},
             {"mode = 'castle'\n[race]\nseconds = '90'", "remove the quotes"},
             {"mode=football", "'mode' needs quotes"}}) {
        write("file.toml", text);
        EXPECT_THAT(load().problems(), one_saying("file.toml", cause));
    }
}

TEST_F(Messages, ATomlFileBesideFramesIsACharacterEvenIfEmpty) {
    write("hero.toml", "");
    write_png("Idle/0.png", 8, 8);
    EXPECT_TRUE(load().find_character("footballer", "hero"));
}

TEST_F(Messages, FoldersMayBeSixteenDeep) {
    write_level(repeat("a/", 16) + "deep.tmx");
    write_level(repeat("b/", 17) + "deeper.tmx");
    const Catalogue catalogue = load();
    EXPECT_TRUE(catalogue.find_map("deep"));
    EXPECT_TRUE(Catalogue::mirroring(catalogue.art()).find_map("deep"));
    EXPECT_THAT(catalogue.problems(), one_saying("b/b: is more than 16 folders deep"));
}

}  // namespace kickabout
