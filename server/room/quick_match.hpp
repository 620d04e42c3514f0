#pragma once

#include "server/room/match_flow.hpp"

namespace kickabout {

// Play starts by itself, between even teams, and the losers make way for those who wait.
class QuickMatch : public MatchFlow {
public:
    void before_step(Game& game, RoomEvents& events) override;
    void after_step(Game& game, RoomEvents& events) override;
    void settle(Game& game, RoomEvents& events) override;
    void interrupt(Game& game, Interruption why, RoomEvents& events) override;
    void abandon(Game& game, RoomEvents& events) override;
    bool mid_match(const Game& game) const override;

private:
    void balance_once(Game& game);
    void end_with_a_winner(Game& game, std::optional<Team> forfeited_by, RoomEvents& events);
    void note_losers(const Game& game);

    std::optional<std::vector<PersonId>> losers_;  // from a result until the next match
    bool between_matches_ = false;                 // for one tick, however short the result was
    bool showing_result_ = false;                  // as the step began
    bool in_a_series_ = false;                     // whose wins belong to the sides
    unsigned balanced_ = 0;                        // the game's revision
};

}  // namespace kickabout
