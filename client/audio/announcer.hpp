#pragma once

#include <map>

#include "client/frame/frame.hpp"

namespace kickabout {

// Says when to sound the countdown, the start, a goal and the end, once each and never late.
class Announcer {
public:
    // Call once a frame.
    bool is_due(const Frame& frame, int countdown_ticks);
    void hush() { watching_ = false; }

private:
    using Milestone = std::pair<Phase, int>;  // and the beat of a countdown

    bool has_jumped(const Frame& frame) const;

    bool watching_ = false;
    Tick last_tick_ = 0;
    std::map<Milestone, Tick> passed_;
};

}  // namespace kickabout
