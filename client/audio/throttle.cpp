#include "client/audio/throttle.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace kickabout {
namespace {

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

}  // namespace kickabout
