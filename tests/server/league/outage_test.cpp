#include "tests/server/league/club_night.hpp"

namespace kickabout {
namespace {

// Bob leads Ann by a goal.
class AnOutage : public ClubNight {
protected:
    void SetUp() override {
        ann = &arrive("Ann", den());
        bob = &arrive("Bob", den());
        score_for(*bob);
        ASSERT_TRUE(reaches(Phase::play, *bob));
    }

    void expect_nobody_lost() {
        ASSERT_EQ(results.size(), 1);
        EXPECT_EQ(results[0].interruption, Interruption::outage);
        EXPECT_EQ(results[0].winner(), std::nullopt);
        EXPECT_THAT(results[0].entries,
                    testing::Each(testing::Field(&MatchResult::Entry::walked_out, false)));
    }

    TestClient *ann = nullptr, *bob = nullptr;
};

TEST_F(AnOutage, ThatOutlastsTheGamesPatienceIsNobodysLoss) {
    stall(310);
    ASSERT_TRUE(ann->session.ended() && bob->session.ended());
    net.run(75);
    expect_nobody_lost();
}

TEST_F(AnOutage, IsNoWinForWhoeverAloneComesBack) {
    const Tick stopped_at = net.world().tick;
    stall(310);
    net.run(1);
    TestClient& back = arrive("Ann", den());
    net.run(30);
    EXPECT_TRUE(state_of(back).outage && !back.seats().empty());
    type(back, "/resume");
    EXPECT_EQ(net.world().tick, stopped_at);
    net.run(45);
    expect_nobody_lost();
}

TEST_F(AnOutage, ThatIsShortLosesNothingOfTheMatch) {
    stall(20);
    ASSERT_TRUE(net.run_until([&] { return !state_of(*ann).paused && !ann->session.lost_since(); }, 20));
    net.run(10);
    EXPECT_FALSE(state_of(*ann).paused);
    // From then on, leaving is a loss again.
    ann->session.leave();
    net.run(1);
    ASSERT_EQ(results.size(), 1);
    EXPECT_EQ(results[0].forfeited_by, Team::left);
    EXPECT_EQ(results[0].score_of(Team::right), 1);
}

TEST_F(AnOutage, OfTheServersNetworkIsNobodysLossEither) {
    ann->frozen = true;
    net.run(0.1);
    bob->frozen = true;
    net.run(75);
    expect_nobody_lost();
}

TEST_F(AnOutage, CannotBeFakedByDroppingOnesLinkAfterTheOther) {
    bob->frozen = true;
    net.run(2);
    ann->frozen = true;
    net.run(5);
    bob->frozen = false;
    net.run(70);
    ASSERT_EQ(results.size(), 1);
    EXPECT_NE(results[0].interruption, Interruption::outage);
    EXPECT_TRUE(results[0].entries[0].walked_out && results[0].entries[0].counts);
}

class AnOutageInDoubles : public ClubNight {
protected:
    void kick_off() {
        for (const char* name : {"Ann", "Bob", "Cy", "Di"}) people.push_back(&arrive(name, den(2)));
        ASSERT_TRUE(reaches(Phase::play, *people[0]));
    }
    void expect_an_outage_when_all_but_ann_go() {
        for (TestClient* person : people) person->frozen |= person != people[0];
        net.run(75);
        ASSERT_EQ(results.size(), 1);
        EXPECT_EQ(results[0].interruption, Interruption::outage);
    }

    std::vector<TestClient*> people;
};

TEST_F(AnOutageInDoubles, IsSeenThoughOnePlayerWasAlreadyAway) {
    kick_off();
    people[0]->frozen = true;
    net.run(6);
    expect_an_outage_when_all_but_ann_go();
}

TEST_F(AnOutageInDoubles, IsSeenThoughTheHostsOwnLinkHolds) {
    net.lobby.configure({.host_key = key_of("Ann")});
    kick_off();
    expect_an_outage_when_all_but_ann_go();
}

}  // namespace
}  // namespace kickabout
