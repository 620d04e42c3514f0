#include "tests/determinism/ledger.hpp"

#include <gtest/gtest.h>

#include "shared/protocol/basics.hpp"
#include "tests/determinism/pinned_game.hpp"
#include "tests/shared/formats/content_folder.hpp"

namespace kickabout {
namespace {

TEST(PinnedGames, AreThoseThatTheLedgerHasForThisProtocolVersion) {
    const std::filesystem::path folder = DETERMINISM_FOLDER;
    GameHashes hashes;
    for (const auto& entry : std::filesystem::directory_iterator(folder / "games")) {
        if (entry.path().extension() != ".txt") continue;
        std::ifstream stream(entry.path());
        PinnedGame game;
        GameText<std::istream>(stream).transfer(game);
        hashes[entry.path().stem()] = game.hash;
    }
    EXPECT_TRUE(Ledger(folder / "ledger.txt").ends_with(protocol_version, hashes))
        << "New hashes need a new protocol_version, and a new protocol_version a run of record-games.";
}

using LedgerFile = ContentFolder;

TEST_F(LedgerFile, TakesNewHashesOnlyUnderANewVersion) {
    const std::filesystem::path file = write("ledger.txt", "1 golf=5\n2 golf=-7\n");
    Ledger(file).enter(2, {{"golf", -7}});
    EXPECT_THROW(Ledger(file).enter(2, {{"golf", 8}}), std::runtime_error);
    EXPECT_THROW(Ledger(file).enter(2, {{"golf", -7}, {"polo", 1}}), std::runtime_error);
    EXPECT_THROW(Ledger(file).enter(1, {{"golf", 8}}), std::runtime_error);
    EXPECT_FALSE(Ledger(file).ends_with(3, {{"golf", -7}}));
    Ledger(file).enter(3, {{"golf", 8}});
    std::ifstream stream(file);
    EXPECT_EQ(std::string(std::istreambuf_iterator<char>(stream), {}), "1 golf=5\n2 golf=-7\n3 golf=8\n");
}

TEST_F(LedgerFile, IsRefusedIfItIsMissingOrHasAVersionTwice) {
    EXPECT_THROW(Ledger(root / "none.txt"), std::runtime_error);
    EXPECT_THROW(Ledger(write("ledger.txt", "2 golf=5\n2 golf=8\n")), std::runtime_error);
}

}  // namespace
}  // namespace kickabout
