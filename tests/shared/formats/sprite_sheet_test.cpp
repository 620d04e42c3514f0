#include "shared/formats/sprite_sheet.hpp"

#include "tests/shared/formats/content_folder.hpp"

namespace kickabout {
namespace {

class Aseprite : public ContentFolder {
protected:
    // Three 8 px frames of 100, 200 and 100 ms, whose keys would sort into another order.
    SpriteSheet load(const std::string& meta) {
        write_png("hero.png", 24, 8);
        const std::string frames = R"({"frames": {
            "9": {"frame": {"x":0, "y":0, "w":8, "h":8}, "duration": 100},
            "10": {"frame": {"x":8, "y":0, "w":8, "h":8}, "duration": 200},
            "11": {"frame": {"x":16, "y":0, "w":8, "h":8}, "duration": 100}},)";
        return load_aseprite(write("hero.json", frames + R"("meta": {)" + meta + "}}"), files);
    }

    // The number of the frame on show at every 100 ms.
    std::string play(const std::string& settings) {
        const SpriteSheet sheet = load(R"("frameTags": [{"name":"a", "from":0, "to":2)" + settings + "}]");
        std::string shown;
        for (int ms = 0; ms < 1000; ms += 100)
            shown += std::to_string(frame_at(sheet.animations.at("a"), ms).source.x / 8);
        return shown;
    }
};

TEST_F(Aseprite, PlaysEachDirectionWithItsDurations) {
    EXPECT_EQ(play(""), "0112011201");
    EXPECT_EQ(play(R"(,"direction":"reverse")"), "2110211021");
    EXPECT_EQ(play(R"(,"direction":"pingpong")"), "0112110112");
    EXPECT_EQ(play(R"(,"direction":"pingpong_reverse")"), "2110112110");
}

TEST_F(Aseprite, ARepeatCountStopsOnTheLastFrame) {
    EXPECT_EQ(play(R"(,"repeat":"2")"), "0112011222");
    EXPECT_EQ(play(R"(,"repeat":"2","direction":"pingpong")"), "0112110000");
}

TEST_F(Aseprite, FindsTheImageBesideTheJsonWhenItsPathIsStale) {
    write_png("art.png", 24, 8);
    EXPECT_EQ(load(R"("image": "C:\\Users\\me\\art.png")").images[0].path, root / "art.png");
    EXPECT_EQ(load(R"("image": "/home/me/renamed.png")").images[0].path, root / "hero.png");
}

TEST_F(Aseprite, PlacesTrimmedAndPaddedFramesInTheirCanvas) {
    write_png("a.png", 16, 16);
    const auto file = write("a.json", R"({"frames": [{"frame": {"x":2, "y":2, "w":6, "h":7},
        "spriteSourceSize": {"x":9, "y":3, "w":4, "h":5}, "sourceSize": {"w":32, "h":24}}]})");
    const SpriteSheet sheet = load_aseprite(file, files);
    EXPECT_EQ(sheet.frames.at(0),
              (SpriteFrame{.source = {3, 3, 4, 5}, .offset = {9, 3}, .canvas = {32, 24}}));
    EXPECT_TRUE(sheet.animations.empty());
}

TEST_F(Aseprite, RefusesFramesAndTagsOutOfRange) {
    write_png("small.png", 16, 8);
    EXPECT_REFUSED(load(R"("image": "small.png")"), "hero.json:4: the frame lies outside");
    EXPECT_REFUSED(load(R"("frameTags": [{"name":"a", "from":1, "to":3}])"),
                   "'to' must be a number from 1 to 2");
}

}  // namespace
}  // namespace kickabout
