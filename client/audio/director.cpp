#include "client/audio/director.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

namespace kickabout {
namespace {

constexpr double swell_seconds = 0.3, settle_seconds = 1.1;

double eased(double level, double target, double seconds) {
    return std::lerp(target, level, std::exp(-seconds / (target > level ? swell_seconds : settle_seconds)));
}

// Returns how loud a crowd is after some seconds in a mood. It rises quickly, and settles slowly.
CrowdLevels crowd_after(const CrowdLevels& before, const CrowdLevels& mood, double seconds) {
    constexpr double inaudible = 0.005;
    if (mood.murmur == 0 && before.murmur < inaudible) return {};
    return {eased(before.murmur, mood.murmur, seconds), eased(before.clamour, mood.clamour, seconds)};
}

constexpr double memory_seconds = 0.3;
constexpr double faintest_gain = 0.02;

double min_gap_seconds(Sound sound) {
    switch (sound) {
        // Every kick matters, so only those of one frame are merged.
        case Sound::kick_soft:
        case Sound::kick_firm:
        case Sound::kick_hard:
            return 0;
        case Sound::net:
            return 0.4;
        case Sound::gasp:
            return 2;
        default:
            return 0.06;
    }
}

constexpr int countdown_beats = 3;
// A correction moves the clock or the start of a phase by at most this. More is a seek, or another phase.
constexpr int max_correction_ticks = 30;
// A room is first seen a few ticks into its countdown, while the "3" is still appearing.
constexpr int max_beep_delay_ticks = 15;

}  // namespace

std::vector<Voice> Throttle::thin(std::vector<Voice> voices, double elapsed_seconds) {
    const double kept = std::exp(-elapsed_seconds / memory_seconds);
    for (Recent& recent : recent_) {
        recent.seconds_ago += elapsed_seconds;
        recent.energy *= kept;
    }
    std::ranges::stable_sort(voices, std::greater(), &Voice::gain);
    std::vector<Voice> heard;
    for (const Voice& voice : voices) {
        Recent& recent = recent_.of(voice.sound);
        // A faint sound must not silence a loud one that follows it.
        const bool masked =
            recent.seconds_ago <= min_gap_seconds(voice.sound) && voice.gain < 2 * recent.gain;
        if (masked || voice.gain < faintest_gain) continue;
        heard.push_back({voice.sound, voice.gain / std::sqrt(1 + recent.energy), voice.pan});
        recent = {0, voice.gain, recent.energy + voice.gain * voice.gain};
    }
    return heard;
}

bool Announcer::is_due(const Frame& frame, int countdown_ticks) {
    const World& world = frame.world;
    const bool jumped = has_jumped(frame);
    const bool saw_it_begin = std::exchange(watching_, true) && !jumped;
    last_tick_ = world.tick;
    if (jumped) passed_.clear();

    const bool counting = world.phase == Phase::countdown;
    const int length = std::max(1, countdown_ticks);
    const int beat = counting ? std::min(world.ticks_in_phase(), length - 1) * countdown_beats / length : 0;
    const auto [passed, is_first] = passed_.try_emplace({world.phase, beat});
    const Tick began_before = std::exchange(passed->second, world.phase_since);
    if (!is_first && std::abs(ticks_between(began_before, world.phase_since)) <= max_correction_ticks)
        return false;

    const int ticks_into_beat = world.ticks_in_phase() - beat * length / countdown_beats;
    const bool beep_is_due = counting && ticks_into_beat <= max_beep_delay_ticks;
    return saw_it_begin || beep_is_due;
}

bool Announcer::has_jumped(const Frame& frame) const {
    const int ticks = ticks_between(last_tick_, frame.world.tick);
    return ticks < -max_correction_ticks || ticks > max_correction_ticks + frame.elapsed * ticks_per_second;
}

Soundscape Director::follow(const Frame& frame, const ModeSounds& mode) {
    const Earshot earshot(frame, mode);
    std::vector<Voice> voices;
    if (announcer_.is_due(frame, mode.countdown_ticks(frame.stage.rules)))
        voices = mode.announce(frame, earshot);

    for (const Event& event : frame.events) {
        Voice voice = mode.voice_of(event, frame);
        voice.pan = earshot.pan_at(Point::from(event.position));
        // A player's own events never fade with distance, even when vanishing has already moved the camera.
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
