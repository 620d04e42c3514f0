#pragma once

#include "shared/bot/modes/football_sight.hpp"

// Who goes for the ball, and where the others stand.
namespace kickabout {

struct Interception {
    int ticks = Sight::foresight_ticks;
    Fixed x;  // where to stand: just behind the ball
};

// The first chance for that player to be behind the ball while it is no higher than `height`.
Interception interception_for(const Player& player, const Sight& sight, const Pitch& pitch, Fixed height);
// The soonest of the other team's, for a boot or a head.
int ticks_until_rivals_play(const World& world, const Sight& sight, const Pitch& pitch);

// Where a player who has nobody behind them stands while the other team has the ball.
Fixed keepers_post(const Sight& sight, const Pitch& pitch);

// Nothing if that seat is the one to go for the ball. Of the rest, the rearmost keeps goal, the foremost
// waits for a pass, and any other covers.
std::optional<Fixed> post_for(int seat, const World& world, const Sight& sight, const Pitch& pitch,
                              bool rivals_are_first);

}  // namespace kickabout
