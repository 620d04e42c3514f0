#pragma once

#include "client/audio/announcer.hpp"
#include "client/audio/mode_sounds.hpp"
#include "client/audio/throttle.hpp"

namespace kickabout {

struct Soundscape {
    std::vector<Voice> plays;  // to start now
    CrowdLevels crowd;
};

// Decides what each frame sounds like. Knows nothing of devices or files.
class Director {
public:
    Soundscape follow(const Frame& frame, const ModeSounds& mode);
    void hush();

private:
    Announcer announcer_;
    Throttle throttle_;
    CrowdLevels crowd_;
};

}  // namespace kickabout
