#pragma once

#include <string>

#include "client/input/controls.hpp"

namespace kickabout {

// Takes out each key that `is_shortcut`, and gives a control that is left with none a key that is free.
// Returns what to tell the player, which is empty if there were none.
std::string replace_shortcuts(KeyBindings& bindings);

}  // namespace kickabout
