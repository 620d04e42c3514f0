#include "tests/server/room/lone_room.hpp"

namespace kickabout {

class APlayerWhoIsLoading : public testing::Test {
protected:
    APlayerWhoIsLoading() {
        den.enter(1, "Ann");
        den.enter(2, "Bob");
        den.apply(order::SetLoading{2});
    }

    int ticks_to(Phase phase) {
        const Tick start = den.world().tick;
        den.run_to(phase);
        return ticks_between(start, den.world().tick);
    }

    LoneRoom den;
    const int countdown = den.room.game().stage().rules.football.countdown_ticks;
};

TEST_F(APlayerWhoIsLoading, HoldsTheCountdownAndTheOthersAreToldWhy) {
    den.run(10 * ticks_per_second);
    EXPECT_EQ(den.world().phase, Phase::countdown);
    EXPECT_THAT(den.sent_to<Notice>(1), testing::ElementsAre(Notice{notices::waiting_to_load, "Bob"}));
    den.apply(order::SetLoading{2, false});
    EXPECT_NEAR(ticks_to(Phase::play), countdown, ticks_per_second / 2.0);
}

TEST_F(APlayerWhoIsLoading, CannotHoldItForEverOrAfterAGoal) {
    EXPECT_NEAR(ticks_to(Phase::play), LoadingWait::max_ticks + countdown, 2);
    den.run(2);
    den.world().enter(Phase::countdown);
    EXPECT_LE(ticks_to(Phase::play), countdown + 1);
}

TEST_F(APlayerWhoIsLoading, HoldsNothingUpByWatching) {
    den.apply(order::ChooseSeat{2, SeatChoice::watch});
    den.enter(3, "Cy");
    EXPECT_NEAR(ticks_to(Phase::play), countdown, 2);
}

}  // namespace kickabout
