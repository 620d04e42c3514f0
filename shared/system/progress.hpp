#pragma once

#include <cstdint>

namespace kickabout {

// Of downloads, in bytes, since there were last none.
struct Progress {
    std::uint64_t done = 0, wanted = 0;

    bool busy() const { return done < wanted; }
    Progress operator+(const Progress& other) const { return {done + other.done, wanted + other.wanted}; }
};

}  // namespace kickabout
