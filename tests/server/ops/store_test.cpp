#include "server/ops/store/store.hpp"

#include <gmock/gmock.h>

#include "server/ops/store/result_writer.hpp"
#include "tests/shared/formats/content_folder.hpp"

namespace kickabout {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::ThrowsMessage;

class ServerStore : public ContentFolder {
protected:
    static MatchResult race(const std::string& name, int ticks, const std::string& rules = "castle") {
        return {Mode::castle, "room", "castle-1", rules, {{name, PublicKey{1}, 0, ticks}}};
    }

    const WallTime noon{1'000'000s};
    const std::filesystem::path file = root / "kickabout.db";
    Store store{file, {.bans = 2, .matches = 3, .times_per_course = 2}};
};

TEST_F(ServerStore, KeepsABanAsItWasGivenUntilItExpires) {
    store.add_ban({.name = "'); DROP TABLE bans; --", .address = "10.0.0.7", .until = noon + 1h}, noon);
    Store reopened(file);
    const std::vector<StoredBan> bans = reopened.bans(noon + 59min);
    ASSERT_EQ(bans.size(), 1);
    EXPECT_EQ(bans[0].name, "'); DROP TABLE bans; --");
    EXPECT_EQ(bans[0].until, noon + 1h);
    EXPECT_TRUE(reopened.bans(noon + 1h).empty());
}

TEST_F(ServerStore, OnlyBansInForceCountTowardsTheLimit) {
    store.add_ban({}, noon);
    store.add_ban({.until = noon + 1h}, noon);
    EXPECT_THAT([&] { store.add_ban({}, noon); },
                ThrowsMessage<std::runtime_error>(HasSubstr("already 2 bans")));
    EXPECT_EQ(store.add_ban({}, noon + 2h), 3);
}

TEST_F(ServerStore, KeepsOnlyTheLatestMatches) {
    for (int ticks = 1; ticks <= 5; ++ticks) store.add_result(race("Ann", ticks), noon);
    const std::vector<StoredMatch> matches = store.recent_results(10);
    ASSERT_EQ(matches.size(), 3);
    EXPECT_EQ(matches[0].ended, noon);
    EXPECT_EQ(matches[0].result.mode, Mode::castle);
    EXPECT_EQ(matches[0].result.entries.at(0).key, PublicKey{1});
    EXPECT_EQ(matches[0].result.entries.at(0).score, 5);
    EXPECT_EQ(matches[2].result.entries.at(0).score, 3);
}

TEST_F(ServerStore, KeepsEachPersonsBestTimeForEachCourse) {
    MatchResult by_bot = race("Bot", 1);
    by_bot.entries[0].key.reset();
    for (const MatchResult& result :
         {race("Ann", 500), race("Ann", 400), race("Ann", 450), race("Bob", 600), race("Cy", 300),
          race("Unfinished", 0), by_bot, race("Bob", 900, "fast")}) {
        store.add_result(result, noon);
    }
    const auto took = [](int ticks) { return Field(&BestTime::ticks, ticks); };
    EXPECT_THAT(store.best_times("castle-1", 10), ElementsAre(took(300), took(400), took(900)));
    EXPECT_THAT(store.best_times("", 1), ElementsAre(took(300), took(900)));
    EXPECT_THAT(store.best_times("castle-2", 10), ElementsAre());
}

TEST_F(ServerStore, RefusesAFileThatIsNotADatabase) {
    EXPECT_THAT([&] { Store(write("junk.db", repeat("junk", 500))).bans(noon); },
                ThrowsMessage<std::runtime_error>(HasSubstr("restore it from a backup")));
}

TEST_F(ServerStore, StartsWorkingOnceTheDiskDoes) {
    Store late(root / "absent" / "kickabout.db");
    EXPECT_THAT([&] { late.add_ban({}, noon); },
                ThrowsMessage<std::runtime_error>(HasSubstr("kickabout.db")));
    std::filesystem::create_directory(root / "absent");
    EXPECT_EQ(late.add_ban({}, noon), 1);
}

TEST_F(ServerStore, TheWriterFinishesItsQueueBeforeItEnds) {
    {
        ResultWriter writer(store);
        for (int i = 0; i < 3; ++i) writer.add(race("Ann", 100));
    }
    EXPECT_EQ(store.recent_results(10).size(), 3);
}

TEST_F(ServerStore, TheWriterWarnsOnceOfManyLostResults) {
    Store broken(root / "absent" / "kickabout.db");
    testing::internal::CaptureStderr();
    {
        ResultWriter writer(broken);
        for (int i = 0; i < 50; ++i) writer.add(race("Ann", 100));
    }
    const std::string log = testing::internal::GetCapturedStderr();
    EXPECT_THAT(log, HasSubstr("results are not being stored"));
    EXPECT_EQ(std::ranges::count(log, '\n'), 1);
}

}  // namespace
}  // namespace kickabout
