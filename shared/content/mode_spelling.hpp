#pragma once

#include <optional>
#include <string_view>

#include "shared/sim/modes/modes.hpp"

namespace kickabout {

// Works like `mode_named`, but for what people type: "Football " and "ball pit" are modes too.
std::optional<Mode> mode_spelt(std::string_view text);

}  // namespace kickabout
