#pragma once

#include "client/solo/solo_game.hpp"

namespace kickabout {

// Null if there is none for that map as it is now.
const BestRun* best_run_on(const std::string& map, const Catalogue& catalogue,
                           const PlayerProgress& progress);

// One level of the castle against the ghost of the best run. Kick starts it again.
std::unique_ptr<SoloGame> make_time_trial(const std::string& map, const Entrants& entrants);

}  // namespace kickabout
