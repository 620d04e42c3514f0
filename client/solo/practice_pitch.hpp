#pragma once

#include "client/solo/solo_game.hpp"

namespace kickabout {

// Where to put the player and the ball. Lengths are from the left end and up from the floor.
struct Serve {
    int player_x = 0;
    Vec2 ball, velocity;
};

// The stadium with no clock and no referee, for the first player.
class PracticePitch {
public:
    explicit PracticePitch(const Entrants& entrants);

    LocalGame& game() { return game_; }
    const Player& player() const { return game_.world().players()[0]; }
    const Ball& ball() const { return game_.world().balls()[0]; }
    int ticks_since_serve() const { return ticks_between(served_at_, game_.world().tick); }
    // Returns the team in whose goal the ball lies.
    std::optional<Team> conceding_team() const {
        return kickabout::conceding_team(game_.stage().level, ball());
    }

    // The ball hangs in place for a moment before it goes.
    void serve(const Serve& serve);
    Events step(const Inputs& inputs);

private:
    LocalGame game_;
    Ball served_;
    Tick served_at_ = 0;
};

}  // namespace kickabout
