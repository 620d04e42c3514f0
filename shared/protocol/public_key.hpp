#pragma once

#include <array>
#include <cstdint>

namespace kickabout {

// Who a player or a server is.
using PublicKey = std::array<std::uint8_t, 32>;

}  // namespace kickabout
