#pragma once

#include "client/solo/solo_game.hpp"

namespace kickabout {

// Returns a name such as "Semi-final".
std::string_view next_cup_round(const PlayerProgress& progress);

// Makes the couch's next tie, against as many bots. A win moves on, and a loss is played again.
std::unique_ptr<SoloGame> make_cup_tie(const Entrants& entrants);

}  // namespace kickabout
