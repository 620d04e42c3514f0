#include "client/audio/crowd.hpp"

namespace kickabout {
namespace {

constexpr double swell_seconds = 0.3, settle_seconds = 1.1;
// The crowd sees where a shot is going.
constexpr int anticipation_ticks = 15;

// 0 in midfield, and 1 in a goalmouth.
double danger_of(const Frame& frame) {
    const Level& level = frame.stage.level;
    const Ball& ball = frame.world.balls()[0];
    const Vec2 soon = ball.position + Vec2{ball.velocity.x * anticipation_ticks, 0};
    const double range = level.size().x.to_double() * 0.35;
    double nearest = range;
    for (const Marker& goal : level.markers) {
        if (goal.kind != MarkerKind::goal) continue;
        for (const Vec2 place : {ball.position, soon})
            nearest = std::min(nearest, Point::from(goal.box.nearest_to(place) - place).length());
    }
    return std::pow(1 - nearest / range, 2);
}

CrowdLevels mood_of(const Frame& frame) {
    if (frame.stage.mode != Mode::football) return {};
    switch (frame.world.phase) {
        case Phase::warmup:
            return {0.6, 0};
        case Phase::countdown:
            return {0.8, 0.1};
        case Phase::play:
            return {1, danger_of(frame)};
        case Phase::goal:
            return {0.6, 0.5};
        case Phase::over:
            return {0.8, 0.15};
    }
    return {};
}

double eased(double level, double target, double seconds) {
    return std::lerp(target, level, std::exp(-seconds / (target > level ? swell_seconds : settle_seconds)));
}

}  // namespace

CrowdLevels crowd_after(const CrowdLevels& before, const Frame& frame) {
    constexpr double inaudible = 0.005;
    const CrowdLevels mood = mood_of(frame);
    if (mood.murmur == 0 && before.murmur < inaudible) return {};
    return {eased(before.murmur, mood.murmur, frame.elapsed),
            eased(before.clamour, mood.clamour, frame.elapsed)};
}

}  // namespace kickabout
