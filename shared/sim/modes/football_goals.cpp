#include "shared/sim/modes/football_goals.hpp"

#include "shared/sim/ball_motion.hpp"

namespace kickabout {

std::optional<Box> shuttered_part(const Box& goal, GoalSize size) {
    if (size == GoalSize::shut) return goal;
    if (size == GoalSize::small_mouth) return Box{goal.min, {goal.max.x, goal.centre().y}};
    return std::nullopt;
}

Box second_storey(const Box& goal) {
    return {{goal.min.x, goal.min.y - goal.size().y * 0.6_fx}, {goal.max.x, goal.min.y}};
}

std::optional<Team> conceding_team(const Level& level, const Ball& ball, const GoalSizes& sizes) {
    for (const Marker& goal : level.markers) {
        if (goal.kind != MarkerKind::goal) continue;
        const Team owner = level.half_of(goal.box.centre());
        const bool is_big = sizes[static_cast<std::size_t>(owner)] == GoalSize::big_mouth;
        if (!goal.box.contains(ball.position) && !(is_big && second_storey(goal.box).contains(ball.position)))
            continue;
        const Fixed past_line =
            owner == Team::left ? goal.box.max.x - ball.position.x : ball.position.x - goal.box.min.x;
        if (past_line >= ball.radius) return owner;
    }
    return std::nullopt;
}

void apply_nets(const Level& level, Ball& ball, const GoalSizes& sizes) {
    if (conceding_team(level, ball, sizes)) ball.velocity.x *= 0.8_fx;
    for (const Box& roof : level.obstacles) {
        if (roof.contains(ball.position + Vec2{0, ball.radius})) {
            ball.velocity.x += 0.25_fx * attack_direction(level.half_of(roof.centre()));
        }
    }
}

Fixed meet_shutters(const Level& level, Ball& ball, const GoalSizes& sizes, const BallRules& rules) {
    if (sizes == GoalSizes{}) return 0;
    for (const Marker& goal : level.markers) {
        if (goal.kind != MarkerKind::goal) continue;
        const Team owner = level.half_of(goal.box.centre());
        const std::optional<Box> closed = shuttered_part(goal.box, sizes[static_cast<std::size_t>(owner)]);
        if (!closed || ball.position.y < closed->min.y || ball.position.y > closed->max.y) continue;
        const int outward = attack_direction(owner);
        const Fixed mouth = (outward > 0 ? closed->max.x : closed->min.x) + ball.radius * outward;
        const Fixed depth = (mouth - ball.position.x) * outward;
        // A ball that is further in came under the shutter.
        if (depth <= 0 || depth > ball.radius + abs(ball.velocity.x) + 1) continue;
        ball.position = kept_inside({mouth, ball.position.y}, ball.radius, level);
        return bounce_off(ball, {outward, 0}, rules);
    }
    return 0;
}

bool is_shot(Ball ball, Team team, const Level& level, const BallRules& rules) {
    constexpr int longest_flight_ticks = 80;
    const auto goal = std::ranges::find_if(level.markers, [&](const Marker& marker) {
        return marker.kind == MarkerKind::goal && level.half_of(marker.box.centre()) != team;
    });
    if (goal == level.markers.end()) return false;
    const Box target = goal->box.grown(ball.radius);
    const Fixed floor = level.floor();
    for (int tick = 0; tick < longest_flight_ticks && !target.contains(ball.position); ++tick)
        fly_free(ball, rules, floor);
    return target.contains(ball.position);
}

}  // namespace kickabout
