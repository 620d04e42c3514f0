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

std::vector<Play> Throttle::thin(std::vector<Play> plays, double elapsed_seconds) {
    const double kept = std::exp(-elapsed_seconds / memory_seconds);
    for (Recent& recent : recent_) {
        recent.seconds_ago += elapsed_seconds;
        recent.energy *= kept;
    }
    std::ranges::stable_sort(plays, std::greater(), &Play::gain);
    std::vector<Play> heard;
    for (const Play& play : plays) {
        Recent& recent = recent_.of(play.sound);
        // A faint sound must not silence a loud one that follows it.
        const bool masked = recent.seconds_ago <= min_gap_seconds(play.sound) && play.gain < 2 * recent.gain;
        if (masked || play.gain < faintest_gain) continue;
        heard.push_back({play.sound, play.gain / std::sqrt(1 + recent.energy), play.pan});
        recent = {0, play.gain, recent.energy + play.gain * play.gain};
    }
    return heard;
}

}  // namespace kickabout
