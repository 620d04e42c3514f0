#include "server/room/match_flow.hpp"

namespace kickabout {

void CupTie::before_step(Game& game, RoomEvents& events) {
    MatchFlow::before_step(game, events);
    std::array<int, 2> seated{};
    for (const Member& member : game.seating().members()) {
        if (!member.seats.empty() && !member.away)
            ++seated[static_cast<std::size_t>(team_of(member.seats.front()))];
    }
    const bool may_begin = game.world().phase == Phase::warmup && !cup_.is_stopped && !cup_.tie_is_over;
    ticks_all_in_ = may_begin && seated == cup_.players ? ticks_all_in_ + 1 : 0;
}

void CupTie::after_step(Game& game, RoomEvents& events) {
    // Whatever is played once the tie is over is no match of the cup's.
    if (cup_.tie_is_over) return;
    MatchFlow::after_step(game, events);
    const int allowed = outcome_of(game.world(), game.stage(), 0).ticks_allowed;
    if (game.scoresheet().ticks() >= allowed + std::max(allowed, least_extra_ticks))
        interrupt(game, Interruption::extra_time, events);
}

void CupTie::follow(const order::FollowCup& cup, Game& game, RoomEvents& events) {
    cup_ = cup;
    if (!cup.tie_is_over) return;
    settle(game, events);
    interrupt(game, Interruption::organiser, events);
}

}  // namespace kickabout
