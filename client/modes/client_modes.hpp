#pragma once

#include <span>

#include "client/modes/client_mode.hpp"

namespace kickabout {

const ClientMode& client_mode(Mode mode);

// Returns every mode, in the order in which the Rooms page offers them.
std::span<const Mode> modes_in_menu_order();

}  // namespace kickabout
