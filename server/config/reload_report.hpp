#pragma once

#include "server/config/setup.hpp"

namespace kickabout {

// Names each change, as in "password", "room 'Cup'" or "maps/yard.tmx". It never gives a value.
std::vector<std::string> changes_between(const ServerSetup& before, const ServerSetup& after);

}  // namespace kickabout
