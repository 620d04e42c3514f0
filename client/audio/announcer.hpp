#pragma once

#include <map>
#include <vector>

#include "client/audio/sound.hpp"
#include "client/render/moment.hpp"

namespace kickabout {

// Sounds the countdown, the start, a goal and the end, once each and never late.
class Announcer {
public:
    void follow(const Moment& moment, std::vector<Voice>& voices);
    void hush() { watching_ = false; }

private:
    using Milestone = std::pair<Phase, int>;  // and the beat of a countdown

    bool has_jumped(const Moment& moment) const;

    bool watching_ = false;
    Tick last_tick_ = 0;
    std::map<Milestone, Tick> passed_;
};

}  // namespace kickabout
