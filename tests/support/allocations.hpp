#pragma once

#include <cstdint>

// Linking allocations.cpp replaces operator new.
namespace kickabout {

// How often this thread has called it.
std::int64_t allocations_so_far();
// What it has given to all threads, and has not had back.
std::int64_t live_heap_bytes();

}  // namespace kickabout
