#pragma once

#include "client/solo/solo_game.hpp"

namespace kickabout {

// Returns null if there is no run for that map as it is now.
const BestRun* best_run_on(const std::string& map, const Catalogue& catalogue,
                           const PlayerProgress& progress);

// Makes a race through one level of the castle, against the ghost of the best run. Kick restarts it.
std::unique_ptr<SoloGame> make_time_trial(const std::string& map, const Entrants& entrants);

}  // namespace kickabout
