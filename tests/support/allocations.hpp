#pragma once

#include <cstdint>

namespace kickabout {

// How often this thread has called operator new. Linking allocations.cpp replaces that operator.
std::int64_t allocations_so_far();

}  // namespace kickabout
