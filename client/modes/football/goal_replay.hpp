#pragma once

#include <deque>

#include "client/frame/frame.hpp"

namespace kickabout {

// Keeps the last few seconds of a football match as the server had them, and plays them slowly once a
// goal's banner has had its time. It runs by the match's clock, so it ends as play restarts.
class GoalReplay {
public:
    static constexpr double speed = 0.5;

    void update(const Frame& live, bool enabled);

    // Gives how far through the replay is, from 0 to 1, while one is playing.
    std::optional<double> progress() const { return progress_; }
    // Returns what to draw in place of `live`. It is valid until the next update.
    Frame shown(const Frame& live) const;

private:
    void record(const World& confirmed);
    void play_to(double tick);

    std::deque<World> history_;  // The oldest comes first, and lost snapshots leave gaps.
    bool skipped_ = false;
    std::optional<double> progress_;
    std::size_t frame_ = 0;
    double fraction_ = 1;
    Smoother positions_;
    std::vector<Event> events_;
};

}  // namespace kickabout
