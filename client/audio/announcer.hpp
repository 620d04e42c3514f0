#pragma once

#include <map>
#include <vector>

#include "client/audio/sound.hpp"
#include "client/frame/frame.hpp"

namespace kickabout {

// Sounds the countdown, the start, a goal and the end, once each and never late.
class Announcer {
public:
    void follow(const Frame& frame, std::vector<Voice>& voices);
    void hush() { watching_ = false; }

private:
    using Milestone = std::pair<Phase, int>;  // and the beat of a countdown

    bool has_jumped(const Frame& frame) const;

    bool watching_ = false;
    Tick last_tick_ = 0;
    std::map<Milestone, Tick> passed_;
};

}  // namespace kickabout
