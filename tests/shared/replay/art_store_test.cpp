#include <gmock/gmock.h>

#include "shared/replay/format.hpp"
#include "shared/replay/recorder.hpp"
#include "tests/shared/replay/replay_folder.hpp"

namespace kickabout {
namespace {

namespace fs = std::filesystem;

class StoredArt : public ReplayFolder {
protected:
    std::uintmax_t art_bytes() const {
        std::uintmax_t bytes = 0;
        for (const fs::directory_entry& entry : fs::directory_iterator(root / "art"))
            bytes += entry.file_size();
        return bytes;
    }
    fs::path copied_away(const fs::path& file) const {
        fs::create_directories(root / "elsewhere");
        fs::copy_file(file, root / "elsewhere/copy.replay");
        return root / "elsewhere/copy.replay";
    }

    const RecordedGame game{{}, 600};
};

TEST_F(StoredArt, IsKeptOnceHoweverManyReplaysUseIt) {
    const fs::path first = game.save(root);
    const std::uintmax_t once = art_bytes();
    const fs::path second = game.save(root);
    EXPECT_EQ(art_bytes(), once);
    EXPECT_LT(fs::file_size(second), once / 100);
    EXPECT_TRUE(Replay(first).has_its_art());
}

TEST_F(StoredArt, ACopyPlaysWithoutItAndAnExportBringsItAlong) {
    const fs::path kept = game.save(root), copy = copied_away(kept);
    EXPECT_FALSE(Replay(copy).has_its_art());
    EXPECT_EQ(Replay(copy).frame(599).world, Replay(kept).frame(599).world);
    EXPECT_THAT([&] { export_replay(copy); },
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("lacks its art")));

    const Bytes bytes = export_replay(kept);
    Replay exported(write("elsewhere/whole.replay", std::string(bytes.begin(), bytes.end())));
    EXPECT_TRUE(exported.has_its_art() && exported.catalogue().find_map("stadium"));
    EXPECT_EQ(exported.frame(599).world, Replay(kept).frame(599).world);
}

TEST_F(StoredArt, AnExportOfTheFirstFormatStillPlays) {
    const Bytes bytes = export_replay(first_sample);
    EXPECT_EQ(Replay(write("old.replay", std::string(bytes.begin(), bytes.end()))).frame(100).world,
              Replay(first_sample).frame(100).world);
}

TEST_F(StoredArt, ADamagedFileIsNotUsedAndTheNextRecordingMendsIt) {
    const fs::path kept = game.save(root);
    fs::resize_file(*fs::directory_iterator(root / "art"), 3);
    EXPECT_FALSE(Replay(kept).has_its_art());
    game.save(root);
    EXPECT_TRUE(Replay(kept).has_its_art());
}

TEST_F(StoredArt, GoesWithTheLastReplayThatUsesIt) {
    const fs::path older = game.save(root), newer = game.save(root);
    fs::last_write_time(older, fs::last_write_time(newer) - std::chrono::hours(1));
    write(fs::path("art") / std::string(64, 'a'), std::string(100'000, 'x'));
    write("art/notes.txt", "");
    FolderCap cap(art_bytes() + 2 * fs::file_size(newer));
    cap.make_room(root / "next.replay", 50'000, {});
    EXPECT_TRUE(Replay(older).has_its_art());
    EXPECT_FALSE(fs::exists(root / "art" / std::string(64, 'a')));

    cap.make_room(root / "next.replay", 1'000'000, {});
    EXPECT_FALSE(fs::exists(newer));
    EXPECT_EQ(art_bytes(), 0);
    EXPECT_TRUE(fs::exists(root / "art/notes.txt"));
}

TEST_F(StoredArt, APlayersFullFolderStopsRecordingAndLosesNothing) {
    const fs::path kept = game.save(root);
    FolderCap cap(art_bytes() + fs::file_size(kept), FolderCap::WhenFull::refuse);
    EXPECT_THROW(cap.make_room(root / "next.replay", 1, {}), replay::Fault);
    EXPECT_TRUE(Replay(kept).has_its_art());
}

TEST_F(StoredArt, StaysForAReplayThatIsRenamedOrCannotBeRead) {
    const fs::path kept = game.save(root);
    const std::uintmax_t before = art_bytes();
    fs::rename(kept, root / "final.keep");
    EXPECT_THROW(FolderCap(before).make_room(root / "next.replay", 1, {}), replay::Fault);

    std::string newer = contents_of(root / "final.keep");
    newer[replay::signature.size()] = 99;
    write("final.keep", newer);
    EXPECT_THROW(FolderCap(before).make_room(root / "next.replay", 1, {}), replay::Fault);
    EXPECT_EQ(art_bytes(), before);
}

}  // namespace
}  // namespace kickabout
