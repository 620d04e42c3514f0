#pragma once

#include <cstdint>

namespace kickabout {

// The progress of downloads in bytes, counted since the last time that there were none.
struct Progress {
    std::uint64_t done = 0, wanted = 0;

    bool busy() const { return done < wanted; }
    Progress operator+(const Progress& other) const { return {done + other.done, wanted + other.wanted}; }
};

}  // namespace kickabout
