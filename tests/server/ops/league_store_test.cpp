#include <gmock/gmock.h>

#include <fmt/format.h>
#include "server/ops/store/store.hpp"
#include "shared/net/keys.hpp"
#include "tests/shared/formats/content_folder.hpp"

namespace kickabout {
namespace {

class StoredLeague : public ContentFolder {
protected:
    using Entry = MatchResult::Entry;

    // The left side is ahead.
    static Entry person(std::uint8_t id, int seat) {
        return {.name = std::string(1, static_cast<char>('A' + id)),
                .key = PublicKey{id},
                .seat = seat,
                .score = 1 - seat % 2};
    }
    static Entry walker(std::uint8_t id, int seat) {
        Entry entry = person(id, seat);
        entry.walked_out = true;
        return entry;
    }
    void play(std::vector<Entry> entries, std::optional<Team> forfeited_by = {}) {
        store.add_result({.entries = std::move(entries), .forfeited_by = forfeited_by}, wall_time_now());
    }
    std::vector<std::string> table(int season = 1) {
        std::vector<std::string> rows;
        for (const StoredRating& row : store.ratings.table(season, 10))
            rows.push_back(fmt::format("{} {} {}/{}", row.name, row.rating.points(), row.won, row.played));
        return rows;
    }

    Store store{root / "kickabout.db"};
};

TEST_F(StoredLeague, LeavingIsALossWhateverTheScore) {
    play({walker(0, 0), person(1, 1)}, Team::left);
    EXPECT_THAT(table(), testing::ElementsAre("B 1138 1/1", "A 927 0/1"));
}

TEST_F(StoredLeague, WhoeverLeavesASideThatGoesOnToWinStillLoses) {
    play({walker(0, 0), person(1, 2), person(2, 1), person(3, 3)});
    EXPECT_THAT(table(), testing::UnorderedElementsAre("B 1097 1/1", "A 940 0/1", "C 940 0/1", "D 940 0/1"));
}

TEST_F(StoredLeague, BotsCouchesAndLatecomersMakeNoRatedMatch) {
    Entry late = person(1, 1);
    late.counts = false;
    play({person(0, 0), {.name = "Bolt", .seat = 1}});
    play({person(0, 0), person(0, 1)});
    play({person(0, 0), late});
    EXPECT_THAT(table(), testing::IsEmpty());
}

TEST_F(StoredLeague, AClosedSeasonKeepsItsTableAndTheNextStartsLevel) {
    play({person(0, 0), person(1, 1)});
    EXPECT_EQ(store.ratings.close_season(), 2);
    play({person(1, 0), person(0, 1)});
    EXPECT_THAT(table(1), testing::ElementsAre("A 1138 1/1", "B 927 0/1"));
    EXPECT_THAT(table(2), testing::ElementsAre("B 1138 1/1", "A 927 0/1"));
    EXPECT_EQ(store.ratings.history_of(key_to_text({1}).substr(0, 16)).size(), 2);
}

TEST_F(StoredLeague, ACupComesBackAsItWas) {
    for (const CupFormat format : {CupFormat::knockout, CupFormat::round_robin}) {
        Cup cup{.id = 7,
                .bracket = {.name = "“Shield”", .format = format},
                .stage = {.map = "rooftop"},
                .wait_seconds = 30};
        for (std::uint8_t id = 0; id < 5; ++id) {
            cup.bracket.entrants.push_back({person(id, 0).name, {"x"}});
            cup.keys.push_back({PublicKey{id}});
        }
        cup.bracket.draw();
        cup.bracket.decide(cup.bracket.ties_due().at(0), {TieEnding::played, 1, {2, 3}});
        cup.bracket.decide(cup.bracket.ties_due().at(0), {TieEnding::no_show, 0});
        store.cups.put(cup);
        const Cup back = store.cups.latest().value_or(Cup{});
        EXPECT_EQ(back.bracket, cup.bracket);
        EXPECT_EQ(back.keys, cup.keys);
        EXPECT_EQ(back.stage.map, "rooftop");
        EXPECT_EQ(back.wait_seconds, 30);
    }
}

}  // namespace
}  // namespace kickabout
