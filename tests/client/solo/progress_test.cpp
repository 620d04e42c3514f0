#include "client/settings/progress.hpp"

#include <gmock/gmock.h>

#include "tests/shared/formats/content_folder.hpp"

namespace kickabout {
namespace {

using Progress = ContentFolder;

TEST_F(Progress, TwoCopiesOfTheGameKeepEachOthers) {
    const BestRun run{"abc", 3, {{.move_x = -1}, {.move_x = -1}, {.move_x = 1, .move_y = 1, .jump = true}}};
    ProgressFile one(root / "progress.toml"), other(root / "progress.toml");
    one.change([&](PlayerProgress& progress) { progress.runs["Ζωή's \"keep\""] = run; });
    other.change([](PlayerProgress& progress) { progress.drill_scores["saves"] = 7; });
    EXPECT_EQ(ProgressFile(root / "progress.toml").values(),
              (PlayerProgress{.drill_scores = {{"saves", 7}}, .runs = {{"Ζωή's \"keep\"", run}}}));
}

TEST_F(Progress, AFileThatCannotBeReadIsReportedAndLeftAlone) {
    for (const std::string text :
         {"cups-won = ", "version = 2", "[[run]]\nmap='a'\nversion='b'\nticks=1\nghost=[999999]"}) {
        ProgressFile file(write("progress.toml", text));
        EXPECT_THAT(file.problem(), testing::HasSubstr("progress.toml"));
        EXPECT_THROW(file.change([](PlayerProgress& progress) { progress.lesson_done = true; }),
                     std::runtime_error);
        EXPECT_TRUE(file.values().lesson_done);
        EXPECT_EQ(read("progress.toml"), text);
    }
}

}  // namespace
}  // namespace kickabout
