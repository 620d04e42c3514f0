#pragma once

#include <limits>
#include <map>
#include <vector>

#include "client/audio/mode_sounds.hpp"
#include "client/audio/sound.hpp"
#include "client/frame/frame.hpp"

namespace kickabout {

// Keeps a flurry of one sound from becoming a wall of noise: the loudest play, spaced out, and each is
// quieter for those just before it.
class Throttle {
public:
    std::vector<Voice> thin(std::vector<Voice> voices, double elapsed_seconds);

private:
    struct Recent {
        double seconds_ago = std::numeric_limits<double>::infinity();
        double gain = 0;    // The last playing had this gain.
        double energy = 0;  // Every playing adds to this, and it fades.
    };

    BySound<Recent> recent_;
};

// Says when to sound the countdown, the start, a goal and the end, once each and never late.
class Announcer {
public:
    // Call once a frame.
    bool is_due(const Frame& frame, int countdown_ticks);
    void hush() { watching_ = false; }

private:
    using Milestone = std::pair<Phase, int>;  // The int is the beat of a countdown.

    bool has_jumped(const Frame& frame) const;

    bool watching_ = false;
    Tick last_tick_ = 0;
    std::map<Milestone, Tick> passed_;
};

struct Soundscape {
    std::vector<Voice> plays;  // These are to start now.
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
