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

class PartialExport : public ContentFolder {
protected:
    // Each tag that has frames, with their places in the export.
    std::string tags_of(const std::vector<std::string>& names, const std::string& tags,
                        const std::string& version = "1.3.7-x64") {
        write_png("hero.png", 64, 1);
        std::string frames;
        for (std::size_t x = 0; x < names.size(); ++x) {
            frames += (x == 0 ? "\"" : ",\"") + names[x] + R"(": {"frame": {"y":0, "w":1, "h":1, "x":)" +
                      std::to_string(x) + "}}";
        }
        sheet = load_aseprite(write("hero.json", R"({"frames": {)" + frames + R"(}, "meta": {"version": ")" +
                                                     version + R"(", "frameTags": [)" + tags + "]}}"),
                              files);
        std::string found;
        for (const auto& [name, animation] : sheet.animations) {
            found += name + ':';
            for (const SpriteFrame& frame : animation.frames) found += std::to_string(frame.source.x);
            found += ' ';
        }
        return found;
    }

    static std::vector<std::string> numbered(const std::string& title, const std::vector<int>& numbers) {
        std::vector<std::string> names;
        names.reserve(numbers.size());
        for (const int number : numbers) names.push_back(title + ' ' + std::to_string(number) + ".aseprite");
        return names;
    }

    const std::string idle_and_run = R"({"name":"idle", "from":0, "to":1}, {"name":"run", "from":2, "to":4})";
    SpriteSheet sheet;
};

TEST_F(PartialExport, IgnoreEmptyLeavesEachTagItsOwnFrames) {
    EXPECT_EQ(tags_of(numbered("hero", {0, 2, 3, 4}), idle_and_run), "idle:0 run:123 ");
    EXPECT_EQ(tags_of(numbered("hero", {0, 2, 3, 4, 5, 6}), idle_and_run), "idle:0 run:123 ");
    EXPECT_EQ(tags_of(numbered("hero", {1, 2, 3, 4}), idle_and_run), "idle:0 run:123 ");
    EXPECT_EQ(tags_of(numbered("hero", {0, 1, 2, 3}), idle_and_run), "idle:01 run:23 ");
    EXPECT_EQ(tags_of({"0", "1", "3", "4"}, idle_and_run), "idle:01 run:23 ");
    EXPECT_TRUE(sheet.warnings.empty());

    EXPECT_EQ(tags_of(numbered("hero", {2, 3, 4}), idle_and_run), "run:012 ");
    EXPECT_NE(sheet.warnings.at(0).find("no frame of the tag 'idle'"), std::string::npos);
}

TEST_F(PartialExport, TagsExportedOnTheirOwnAreFoundByName) {
    EXPECT_EQ(tags_of(numbered("hero #run", {0, 1, 2}), idle_and_run), "run:012 ");
    EXPECT_TRUE(sheet.warnings.empty());
    EXPECT_EQ(tags_of(numbered("hero #idle", {0, 1}), idle_and_run), "idle:01 ");
    EXPECT_EQ(tags_of({"hero #hit 2.ase", "hero #run 0.ase", "hero #run 1.ase"},
                      R"({"name":"hit 2", "from":1, "to":1}, {"name":"run", "from":5, "to":6})"),
              "hit 2:0 run:12 ");
    EXPECT_EQ(tags_of({"0", "1"}, R"({"name":"run", "from":5, "to":6})"), "run:01 ");
}

TEST_F(PartialExport, TagsThatAlreadyCountTheExportedFramesAreLeftAlone) {
    EXPECT_EQ(tags_of(numbered("hero", {0, 2, 3, 4, 5}), idle_and_run, "1.2.25"), "idle:01 run:234 ");
    EXPECT_EQ(tags_of(numbered("hero", {1, 2, 3, 4, 5}), idle_and_run), "idle:01 run:234 ");
    EXPECT_EQ(tags_of({"h #all 0", "h #mid 0", "h #all 2"},
                      R"({"name":"all", "from":0, "to":2}, {"name":"mid", "from":1, "to":1})"),
              "all:012 mid:1 ");
}

TEST_F(PartialExport, IsRefusedWhenTheNamesCannotTellWhichFramesTheyAre) {
    EXPECT_REFUSED(tags_of({"0", "1", "2"}, idle_and_run), "the tag 'run' runs past the exported frames");
    EXPECT_REFUSED(tags_of({"a", "b", "c", "d"}, idle_and_run), "Ignore Empty");
}

}  // namespace
}  // namespace kickabout
