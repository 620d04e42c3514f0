#pragma once

#include "client/frame/frame.hpp"
#include "shared/replay/replay.hpp"

namespace kickabout {

// A replay being watched: where it has got to, and what to draw.
class Playback {
public:
    static constexpr int lead_in_frames = 3 * ticks_per_second;  // before a goal
    static constexpr double max_speed = 16;

    // The replay must outlive it.
    explicit Playback(Replay& replay);

    // Call once a frame, before `frame`, with the time that has really passed.
    void advance(double seconds);
    // Past either end, goes to that end.
    void seek(int frame);
    int position() const { return position_; }
    bool at_end() const { return position_ == replay_.frames() - 1 && fraction_ == 1; }

    // Both return false, and stay put, if there is no such goal. Soon after landing before one goal,
    // `previous_goal` goes to the one before it.
    bool next_goal();
    bool previous_goal();

    // Holds the events and the replay's time that the last `advance` passed. Valid until the next change.
    Frame frame() const;

    bool paused = false;
    double speed = 1;  // from 0 to max_speed

private:
    Replay::Frame load(int frame);

    Replay& replay_;
    int position_ = 0;
    double fraction_ = 1;  // of the way from the frame before to that one
    double elapsed_ = 0;
    unsigned seeks_ = 0;
    World previous_;
    Replay::Frame current_;
    std::vector<Event> events_;
    Smoother positions_;
};

}  // namespace kickabout
