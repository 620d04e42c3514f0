#pragma once

#include "tests/simulation/witness.hpp"

namespace kickabout {

struct SimulationReport {
    Duration simulated{};
    Witness::Counts counts;
    std::size_t digest = 0;
};

// Plays one evening, all of which follows from the seed. With no number of `players`, that does too. Throws
// if the server breaks a promise. `log` is given each thing that the seed makes happen.
SimulationReport simulate(std::uint32_t seed, int players,
                          const std::function<void(const std::string&)>& log);

}  // namespace kickabout
