#pragma once

#include "client/app/game_flags.hpp"

namespace kickabout {

// Returns when the player quits. Throws if what the flags asked for fails.
void run_game(const GameFlags& flags);

}  // namespace kickabout
