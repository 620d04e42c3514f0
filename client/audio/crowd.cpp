#include "client/audio/crowd.hpp"

#include <cmath>

namespace kickabout {
namespace {

constexpr double swell_seconds = 0.3, settle_seconds = 1.1;

double eased(double level, double target, double seconds) {
    return std::lerp(target, level, std::exp(-seconds / (target > level ? swell_seconds : settle_seconds)));
}

}  // namespace

CrowdLevels crowd_after(const CrowdLevels& before, const CrowdLevels& mood, double seconds) {
    constexpr double inaudible = 0.005;
    if (mood.murmur == 0 && before.murmur < inaudible) return {};
    return {eased(before.murmur, mood.murmur, seconds), eased(before.clamour, mood.clamour, seconds)};
}

}  // namespace kickabout
