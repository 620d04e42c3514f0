#pragma once

#include "shared/system/clock.hpp"

namespace kickabout {

// Plays for that long on a simulated clock, and prints how it goes. Throws at the first fault.
void soak(Duration length, std::uint32_t seed);

}  // namespace kickabout
