#pragma once

#include <set>

#include "server/room/game.hpp"
#include "server/room/orders.hpp"

namespace kickabout {

// Holds a restored room until its players are back, or until those who are have waited long enough.
class RestartWait {
public:
    void begin(const order::AwaitReturns& await, const Game& game);
    void forget(PersonId id) { missing_.erase(id); }
    void end() { ticks_left_ = 0; }

    bool is_on() const { return ticks_left_ > 0; }
    int ticks_left() const { return ticks_left_; }
    // Says whether a match could not fairly go on, or be forfeited, as things are.
    bool protects_the_absent(const Game& game) const;
    bool needs_everyone() const { return is_on() && !allows_substitutes_; }
    bool has_given_up() const { return needs_everyone() && ticks_left_ == 1; }
    // Lists the players who have not been here since the restart.
    const std::set<PersonId>& missing() const { return missing_; }

    // Call on every tick while it is on.
    void tick(const Game& game);

private:
    std::set<PersonId> missing_;
    int ticks_left_ = 0;
    bool allows_substitutes_ = true;
};

}  // namespace kickabout
