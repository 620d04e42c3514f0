#pragma once

#include <limits>
#include <vector>

#include "client/audio/sound.hpp"

namespace kickabout {

// Keeps a flurry of one sound from becoming a wall of noise: the loudest play, spaced out, and each is
// quieter for those just before it.
class Throttle {
public:
    std::vector<Voice> thin(std::vector<Voice> voices, double elapsed_seconds);

private:
    struct Recent {
        double seconds_ago = std::numeric_limits<double>::infinity();
        double gain = 0;    // of the last one
        double energy = 0;  // of them all, fading
    };

    BySound<Recent> recent_;
};

}  // namespace kickabout
