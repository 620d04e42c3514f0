#pragma once

#include "client/frame/frame.hpp"
#include "shared/replay/replay.hpp"

namespace kickabout {

// A replay being watched: where it has got to, and what to draw.
class Playback {
public:
    static constexpr int lead_in_frames = 3 * ticks_per_second;  // A jump to a goal lands this far before it.
    static constexpr double max_speed = 16;

    // The replay must outlive the playback.
    explicit Playback(Replay& replay);

    // Call once a frame, before `frame`, with the time that has really passed.
    void advance(double seconds);
    // A frame past either end goes to that end.
    void seek(int frame);
    int position() const { return position_; }
    bool at_end() const { return position_ == replay_.frames() - 1 && fraction_ == 1; }

    // These return false, and stay put, if there is no such goal. Soon after landing before one goal,
    // `previous_goal` goes to the one before it.
    bool next_goal();
    bool previous_goal();

    // The frame holds the events and the replay's time that the last `advance` passed. It is valid until the
    // next change.
    Frame frame() const;

    bool paused = false;
    double speed = 1;  // This goes from 0 to max_speed.

private:
    Replay::Frame load(int frame);

    Replay& replay_;
    int position_ = 0;
    double fraction_ = 1;  // This goes from 0 at the frame before to 1 at `position_`.
    double elapsed_ = 0;
    unsigned seeks_ = 0;
    World previous_;
    Replay::Frame current_;
    std::vector<Event> events_;
    Smoother positions_;
};

}  // namespace kickabout
