#include <gmock/gmock.h>

#include "shared/protocol/codec.hpp"
#include "tests/support/custom_content.hpp"
#include "tests/support/test_network.hpp"

namespace kickabout {

class Download : public CustomContent {
protected:
    void SetUp() override {
        write_png("sky.png", 8, 8);
        std::ofstream(root / "sky.png", std::ios::app) << std::string(3'000'000, 'x');
        write_level("mine.tmx", "", "sky.png");
    }
    SessionSettings newcomer() {
        SessionSettings settings = player("Ann", {.map = "mine"});
        settings.downloader = &downloader;
        return settings;
    }
    // As drawing it would. Returns whether all of its pictures are here.
    bool show_map(const std::string& name = "mine") const {
        const Catalogue& catalogue = *downloader.catalogue();
        const MapEntry* map = downloader.has_map(name) ? catalogue.find_map(name) : nullptr;
        const auto is_absent = [&](const auto& file) { return !catalogue.copy_of(file.second); };
        return map && std::ranges::count_if(catalogue.art_of(*map), is_absent) == 0;
    }

    bool is_cached(const std::string& name) const {
        return exists(cache / to_hex(blob_of(root / name).value_or(Blob{}).digest));
    }

    static Blob blob_for(const Bytes& bytes) {
        return {digest_of(bytes), static_cast<std::uint32_t>(bytes.size())};
    }

    std::filesystem::path cache = root / ".cache";
    Downloader downloader{std::make_shared<Catalogue>(shipped()), ArtCache(cache)};
};

TEST_F(Download, OthersNoticeNothingAndItSurvivesADroppedLink) {
    TestNetwork net({.download_bytes_per_second = 200'000}, load());
    TestClient &playing = net.join(football), &joining = net.join_with(newcomer(), {.lag_ms = 100});
    net.run_until([&] { return show_map(); }, 5);
    EXPECT_NEAR(downloader.progress().done, 800'000, 200'000);
    joining.link->close(0);
    ASSERT_TRUE(net.run_until([&] { return show_map(); }, 30)) << joining.failure();
    EXPECT_TRUE(downloader.catalogue()->find_map("mine"));
    EXPECT_EQ(playing.session.stats().late_inputs, 0);
    EXPECT_EQ(playing.session.stats().loss_percent(), 0);
}

TEST_F(Download, GoesNoFasterThanTheHostsRateAndNotMuchSlower) {
    for (const int rate : {16'384, 120'000}) {
        TestNetwork net({.download_bytes_per_second = rate}, load());
        net.join_with(newcomer());
        net.run_until([&] { return show_map(); }, 8);  // the list of files is counted apart
        const std::uint64_t before = downloader.progress().done;
        net.run(10);
        EXPECT_THAT((downloader.progress().done - before) / 10,
                    testing::AllOf(testing::Le(rate), testing::Ge(rate * 0.95)));
    }
}

TEST_F(Download, IsOfThisRoomsMapAloneAndOfPicturesOnlyOnceTheyAreShown) {
    write_png("sea.png", 9, 9);
    write_level("other.tmx", "", "sea.png");
    write_png("hero/Idle/0.png", 7, 7);
    TestNetwork net({}, load());
    TestClient& client = net.join_with(newcomer());
    net.run(3);
    EXPECT_TRUE(is_cached("mine.tmx"));
    EXPECT_FALSE(is_cached("sky.png"));
    EXPECT_TRUE(downloader.catalogue()->find_character("footballer", "hero"));
    EXPECT_THAT(downloader.map_names(Mode::castle), testing::IsSupersetOf({"mine", "other", "castle-1"}));

    ASSERT_TRUE(net.run_until([&] { return show_map(); }, 10));
    EXPECT_TRUE(is_cached("sky.png"));
    for (const char* file : {"other.tmx", "sea.png", "hero/Idle/0.png"})
        EXPECT_FALSE(is_cached(file)) << file;

    client.session.change_room({.map = "other"});
    ASSERT_TRUE(net.run_until([&] { return show_map("other"); }, 10));
    EXPECT_TRUE(is_cached("other.tmx") && is_cached("sea.png"));
}

TEST_F(Download, IsNotRepeatedOnASecondVisit) {
    TestNetwork net({}, load());
    TestClient& first = net.join_with(newcomer());
    ASSERT_TRUE(net.run_until([&] { return show_map(); }, 10));
    first.session.leave();
    net.run(1);

    downloader = {std::make_shared<Catalogue>(shipped()), ArtCache(cache)};
    net.join_with(newcomer());
    ASSERT_TRUE(net.run_until([&] { return show_map(); }, 10));
    EXPECT_EQ(downloader.progress().wanted, 0U);
}

TEST_F(Download, OfAShippedPictureThatTheClientLacksWorksToo) {
    const Catalogue& all = shipped();
    const auto picture =
        std::ranges::find(all.art(), ".png", [](const auto& file) { return file.first.extension(); });
    const Bytes whole = bytes_of(picture->second).value_or(Bytes{});
    ArtReader reader;
    const PublishedArt art(all, PublishedArt::Keep::editable_files);
    ASSERT_FALSE(art.find(digest_of(whole))->bytes);
    EXPECT_EQ(*reader.read(digest_of(whole), art)->get(), whole);
    EXPECT_THAT(*reader.read({}, art)->get(), testing::IsEmpty());
}

TEST_F(Download, AServerCannotChooseAPathOrPassOffOtherBytes) {
    MemoryNetwork network;
    const auto link = network.connect({}, {});
    const Bytes evil{1, 2, 3},
        manifest =
            encoded(Manifest{{{"../evil", blob_for(evil)}, {(root / "evil").string(), blob_for(evil)}}});
    downloader.begin(blob_for(manifest), *link);
    downloader.receive({true, manifest}, *link);
    downloader.receive({true, evil}, *link);
    EXPECT_FALSE(exists(root / "evil"));
    EXPECT_TRUE(exists(cache / to_hex(digest_of(evil))));

    downloader.begin(blob_for({4, 5, 6}), *link);
    EXPECT_THROW(downloader.receive({true, evil}, *link), std::runtime_error);
}

TEST_F(Download, TheCacheDropsWhatWasUsedLongestAgo) {
    ArtCache small(cache, 10'000);
    const Bytes older(100, 1), newer(100, 2);
    for (const Bytes& bytes : {older, newer})
        last_write_time(small.store(blob_for(bytes), bytes).value_or(""),
                        std::filesystem::file_time_type::clock::now() - std::chrono::hours(1));
    ASSERT_TRUE(small.find(blob_for(older)));
    small.make_room(5000);
    EXPECT_TRUE(small.find(blob_for(older)));
    EXPECT_FALSE(small.find(blob_for(newer)));
}

}  // namespace kickabout
