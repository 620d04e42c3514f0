#pragma once

#include <string>

#include "client/input/controls.hpp"

// Keys, in words for the player.
namespace kickabout {

// As printed on this user's keyboard.
std::string label_of(SDL_Scancode key);
// Such as "Left or A", or "None".
std::string labels_of(const std::vector<SDL_Scancode>& keys);

// Each control that has lost a key, with those that it has now: "Left: A, Dash: C". Empty if none has.
std::string describe_losses(const KeySet& before, const KeySet& after);

}  // namespace kickabout
