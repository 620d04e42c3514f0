#pragma once

#include <optional>
#include <vector>

#include "client/audio/sound.hpp"
#include "client/frame/viewpoint.hpp"

namespace kickabout {

// The part of the level that is heard in full: about what is on the screen.
class Earshot {
public:
    Earshot(const Frame& frame, const Viewpoint& viewpoint);

    double pan_at(Point place) const;
    // The gain falls to zero some way past the edge of the screen.
    double gain_at(Point place) const;

private:
    Point centre_, reach_;
};

// A mode, as far as the Director is concerned.
class ModeSounds : public virtual Viewpoint {
public:
    // Returns the length of Phase::countdown, or 0 for a mode that has none.
    virtual int countdown_ticks(const Rules& rules) const = 0;
    // Returns what is heard as the frame's phase begins, and on each beat of a countdown.
    virtual std::vector<Voice> announce(const Frame& frame, const Earshot& earshot) const = 0;
    // The voice is panned and faded afterwards. `usual_voice` suits most events.
    virtual Voice voice_of(const Event& event, const Frame& frame) const = 0;
    // Returns the levels that the crowd's loops swell or settle toward.
    virtual CrowdLevels crowd_mood(const Frame& frame) const = 0;
    virtual std::optional<Sound> crowd_reaction(const Event&, const Frame&) const { return std::nullopt; }
};

Voice usual_voice(const Event& event, const Frame& frame);
// Returns the gain of a blow that is heard in full at `full_speed`, in pixels a tick.
double force_of(const Event& event, double full_speed);

}  // namespace kickabout
