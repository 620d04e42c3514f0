#include "client/modes/football/impacts.hpp"

#include <utility>

namespace kickabout {
namespace {

constexpr double shake_fade_seconds = 0.11, ripple_fade_seconds = 0.45;
// World pixels.
constexpr double kick_shake = 4, crossbar_shake = 8, goal_shake = 13, widest_ripple = 9;
// Of the rules' speed. It takes a clean strike on the run, or a volley.
constexpr Fixed hard_kick_share = 1.08_fx;

}  // namespace

void Impacts::update(const Frame& frame) {
    camera_.age += frame.elapsed;
    net_.age += frame.elapsed;
    const Ball& ball = frame.world.balls()[0];
    const auto strike_net = [&](Fixed speed) {
        net_ = {std::min(widest_ripple, 3 + speed.to_double() * 0.6)};
        net_struck_at_ = Point::from(ball.position);
    };
    for (const Event& event : frame.events) {
        if (event.kind == EventKind::kick &&
            event.speed > frame.stage.rules.football.kick.speed * hard_kick_share)
            jolt(kick_shake);
        if (event.kind == EventKind::power_shot) jolt(2 * kick_shake);
        if (event.kind != EventKind::crossbar) continue;
        jolt(crossbar_shake * std::min(1.0, event.speed.to_double() / 10));
        strike_net(event.speed / 4);
    }
    const bool in_goal = std::ranges::any_of(frame.stage.level.markers, [&](const Marker& marker) {
        return marker.kind == MarkerKind::goal && marker.box.contains(ball.position);
    });
    if (!std::exchange(ball_in_goal_, in_goal) && in_goal) strike_net(length(ball.velocity));
    if (std::exchange(phase_, frame.world.phase) == Phase::play && frame.world.phase == Phase::goal)
        jolt(goal_shake);
}

void Impacts::jolt(double strength) {
    if (strength > camera_.left(shake_fade_seconds)) camera_ = {strength};
}

Point Impacts::shake() const {
    // Never downward, where an arena's art ends.
    return Point{std::cos(camera_.age * 71), -0.6 * std::abs(std::sin(camera_.age * 47))} *
           camera_.left(shake_fade_seconds);
}

Ripple Impacts::ripple_at(const Rect& place) const {
    if (std::abs(centre_of(place).x - net_struck_at_.x) > place.width) return {};
    return {net_.left(ripple_fade_seconds), net_.age * 19};
}

}  // namespace kickabout
