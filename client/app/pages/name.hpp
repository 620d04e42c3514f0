#pragma once

#include "client/app/shell.hpp"

// Asking for the name of a player, a room or a game.
namespace kickabout {

// Asks again if the answer has nothing visible in it. `on_done` gets the answer trimmed.
void ask_for_name(Shell& shell, const TextQuestion& question,
                  const std::function<void(const std::string&)>& on_done);

// Returns whether the first player has given a name, in the settings or by a flag.
bool has_own_name(Shell& shell);
// Calls `next` once the first player has a name, and asks for one if need be.
void with_own_name(Shell& shell, const std::function<void()>& next);

}  // namespace kickabout
