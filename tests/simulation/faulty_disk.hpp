#pragma once

#include <optional>

namespace kickabout {

// What is wrong with the disk under SQLite, for this thread. Asking for it puts it in place, for the process.
struct FaultyDisk {
    static FaultyDisk& of_this_thread();

    bool is_full = false;
    bool league_is_locked = false;  // Another program has the league's database.
    // After this many more writes the process dies, in the middle of the next.
    std::optional<int> writes_to_live;
    bool is_dead = false;  // Nothing reaches the disk any more.
};

}  // namespace kickabout
