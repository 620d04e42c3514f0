#include "client/audio/director.hpp"

#include "client/audio/crowd.hpp"

namespace kickabout {

Soundscape Director::follow(const Frame& frame, const ModeSounds& mode) {
    const Earshot earshot(frame, mode);
    std::vector<Voice> voices;
    if (announcer_.is_due(frame, mode.countdown_ticks(frame.stage.rules)))
        voices = mode.announce(frame, earshot);

    for (const Event& event : frame.events) {
        Voice voice = mode.voice_of(event, frame);
        voice.pan = earshot.pan_at(Point::from(event.position));
        // One's own are never far away, though vanishing has already moved the camera.
        if (!frame.is_own(event.subject)) voice.gain *= earshot.gain_at(Point::from(event.position));
        voices.push_back(voice);
        if (const std::optional<Sound> reaction = mode.crowd_reaction(event, frame))
            voices.push_back({*reaction});
    }
    crowd_ = crowd_after(crowd_, mode.crowd_mood(frame), frame.elapsed);
    return {throttle_.thin(std::move(voices), frame.elapsed), crowd_};
}

void Director::hush() {
    announcer_.hush();
    throttle_ = {};
    crowd_ = {};
}

}  // namespace kickabout
