#pragma once

#include "server/config/setup.hpp"

namespace kickabout {

// What differs, in a few words each: "password", "room 'Cup'", "rules 'fast'", "maps/yard.tmx". Never a
// value.
std::vector<std::string> changes_between(const ServerSetup& before, const ServerSetup& after);

}  // namespace kickabout
