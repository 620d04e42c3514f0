#pragma once

#include "shared/sim/stage.hpp"

namespace kickabout {

// What will spoil play on a stage that can be played: markers that are buried or out of reach. Each is a
// cause and its fix. It quotes no rule, so that the faults under two sets of rules can be compared.
std::vector<std::string> layout_faults(const Stage& stage);

}  // namespace kickabout
