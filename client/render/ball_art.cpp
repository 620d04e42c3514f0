#include "client/render/ball_art.hpp"

#include <numbers>

namespace kickabout {
namespace {

// Each unit of spin turns a ball by `degrees_per_spin` in a second.
constexpr double trail_seconds = 0.2, degrees_per_spin = 14;
constexpr int trail_speed = 8;
constexpr int max_marks_per_frame = 4;

}  // namespace

void BallArt::update(const Frame& frame) {
    for (int index = 0; index < frame.world.ball_count; ++index) {
        const Ball& ball = frame.world.balls()[index];
        Motion& motion = motions_[index];
        const Point place = frame.positions.ball(index);
        if (motion.cuts != ball.cuts) motion = {place, ball.cuts};
        const Point travel = place - motion.last_place;
        // The ball turns slower than it would truly roll, which strobes at 60 frames a second.
        const double rolled = 0.6 * travel.x / ball.radius * 180 / std::numbers::pi;
        motion.degrees = std::fmod(
            motion.degrees + (ball.spin != 0 ? ball.spin * degrees_per_spin * frame.elapsed : rolled), 360);

        for (Mark& mark : motion.trail) mark.age += frame.elapsed;
        while (!motion.trail.empty() && motion.trail.front().age > trail_seconds) motion.trail.pop_front();
        const int marks = length(ball.velocity) < trail_speed
                              ? 0
                              : std::min<int>(std::ceil(travel.length() / 10), max_marks_per_frame);
        for (int mark = marks; mark > 0; --mark) {
            const double behind = static_cast<double>(mark) / marks;
            motion.trail.push_back({place - travel * behind, frame.elapsed * behind});
        }
        motion.last_place = place;
    }
}

void BallArt::draw(Canvas& canvas, Props& props, const Frame& frame, int index, std::string_view picture,
                   Rgba tint) const {
    const Motion& motion = motions_[index];
    const double size = 2.0 * frame.world.balls()[index].radius + 2;
    for (const Mark& mark : motion.trail) {
        const double left = std::max(0.0, 1 - mark.age / trail_seconds);
        const double width = 0.25 + 0.65 * left;
        props.draw(canvas, "dot", mark.place, size,
                   {.tint = palette::faded(tint, 0.5 * left), .stretch = {width, width}});
    }
    draw_alone(canvas, props, frame, index, picture, tint);
}

void BallArt::draw_alone(Canvas& canvas, Props& props, const Frame& frame, int index,
                         std::string_view picture, Rgba tint) const {
    const Motion& motion = motions_[index];
    const Ball& ball = frame.world.balls()[index];
    const double size = 2.0 * ball.radius + 2;
    if (ball.spin != 0) {
        props.draw(canvas, "spin", motion.last_place, size * 1.7,
                   {.flips = {.horizontal = ball.spin < 0},
                    .tint = palette::faded(palette::white, std::abs(ball.spin) / 50.0),
                    .degrees = motion.degrees});
    }
    if (!props[picture].surface())
        return canvas.panel(centred_on(motion.last_place, size, size), {tint, size, 2});
    props.draw(canvas, picture, motion.last_place, size, {.tint = tint, .degrees = motion.degrees});
    props.draw(canvas, "ball-shine", motion.last_place, size);
}

}  // namespace kickabout
