#include "shared/replay/title.hpp"

#include <gtest/gtest.h>

#include "shared/sim/step.hpp"
#include "tests/support/stages.hpp"

namespace kickabout {

class ReplayTitle : public testing::Test {
protected:
    ReplayTitle() { title.watch(world, roster); }

    // Bob's name may go from the roster some frames before the world shows the forfeit.
    void bob_walks_out(const std::string& next_in_his_seat = {}) {
        roster.seats[1] = {};
        title.watch(world, roster);
        remove_player(world, 1);
        forfeit(world, stage, Team::right);
        if (!next_in_his_seat.empty()) add_player(world, stage, 1);
        roster.seats[1].profile.name = next_in_his_seat;
        title.watch(world, roster);
    }

    Stage stage = football_stage();
    World world = world_in_play(stage);
    Roster roster{{{{"Ann"}}, {{"Bob"}}}};
    replay::Title title{"Stadium"};
};

TEST_F(ReplayTitle, OfAForfeitKeepsBothNamesAndSaysWhoLeft) {
    std::get<Football>(world.mode).score = {1, 2};
    bob_walks_out();
    EXPECT_EQ(title.text(), "Ann 1 - 2 Bob (Bob forfeited)");
}

TEST_F(ReplayTitle, OfAForfeitDoesNotBlameWhoeverTakesTheSeat) {
    bob_walks_out("Cy");
    EXPECT_EQ(title.text(), "Ann 0 - 0 Bob (Bob forfeited)");
}

TEST_F(ReplayTitle, NamesTheTeamsAndMarksABotButNotAStandIn) {
    roster.seats = {{{"Ann"}, true}, {{"Bolt"}, true}};
    world.enter(Phase::goal);
    title.watch(world, roster);
    EXPECT_EQ(title.text(), "Ann 0 - 0 Bolt (bot)");
    roster.state.team_names = {"", "Foxes"};
    title.watch(world, roster);
    bob_walks_out();
    EXPECT_EQ(title.text(), "Ann 0 - 0 Foxes (Foxes forfeited)");
}

TEST_F(ReplayTitle, IsNotThatOfARematch) {
    std::get<Football>(world.mode).score = {3, 2};
    world.enter(Phase::over);
    title.watch(world, roster);
    world = world_in_play(stage);
    bob_walks_out();
    EXPECT_EQ(title.text(), "Ann 3 - 2 Bob");
}

}  // namespace kickabout
