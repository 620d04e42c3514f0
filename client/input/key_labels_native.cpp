#include <SDL_keyboard.h>

#include "client/input/key_labels.hpp"

namespace kickabout {

std::string label_of(SDL_Scancode key) {
    const std::string printed = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    return printed.empty() ? SDL_GetScancodeName(key) : printed;
}

}  // namespace kickabout
