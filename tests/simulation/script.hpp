#pragma once

#include "tests/simulation/witness.hpp"

namespace kickabout {

// A script that follows the server's events, and asks for them again from the last id that it saw.
class Script {
public:
    Script(Machine& machine, const Witness& witness) : machine_(machine), witness_(witness) {}

    void note_start();
    // Throws a BrokenPromise if it has missed an event, or if one has changed.
    void read();

private:
    Machine& machine_;
    const Witness& witness_;
    std::int64_t cursor_ = 0;
    std::string last_event_;
    bool may_miss_some_ = false;
};

}  // namespace kickabout
