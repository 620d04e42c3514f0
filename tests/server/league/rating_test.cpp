#include <gtest/gtest.h>
#include <vector>

#include "shared/league/rating.hpp"

namespace kickabout {
namespace {

// Worked from the paper's Algorithm 1. Here c = sqrt(2 (25/3)^2 + 2 (25/6)^2) = 13.1762, and p = 1/2.
TEST(Ratings, OfTwoNewcomers) {
    const std::vector<Rating> one{{}};
    const Rating winner = rating_after({}, one, one, true), loser = rating_after({}, one, one, false);
    EXPECT_NEAR(winner.mean, 27.63523, 1e-5);
    EXPECT_NEAR(loser.mean, 22.36477, 1e-5);
    EXPECT_NEAR(winner.deviation, 8.06551, 1e-5);
    EXPECT_EQ(loser.deviation, winner.deviation);
    EXPECT_EQ(Rating{}.points(), 1000);
    EXPECT_EQ(winner.points(), 1138);
    EXPECT_EQ(loser.points(), 927);
}

// Here c = sqrt(68 + 25 + 34.7222) = 11.30143, and the underdogs' p = 1 / (1 + exp(10 / c)) = 0.29217.
TEST(Ratings, OfAnUpsetBetweenTeamsMoveTheUncertainMost) {
    const std::vector<Rating> underdogs{{20, 8}, {25, 2}}, favourites{{30, 3}, {25, 4}};
    const Rating newcomer = rating_after(underdogs[0], underdogs, favourites, true),
                 regular = rating_after(underdogs[1], underdogs, favourites, true),
                 beaten = rating_after(favourites[0], favourites, underdogs, false);
    EXPECT_NEAR(newcomer.mean, 24.00841, 1e-4);
    EXPECT_NEAR(newcomer.deviation, 7.69160, 1e-4);
    EXPECT_NEAR(regular.mean, 25.25053, 1e-4);
    EXPECT_NEAR(beaten.mean, 29.43632, 1e-4);
    EXPECT_NEAR(beaten.deviation, 2.99031, 1e-4);
}

}  // namespace
}  // namespace kickabout
