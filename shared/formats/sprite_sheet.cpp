#include "shared/formats/sprite_sheet.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace kickabout {

const SpriteFrame& frame_at(const SpriteAnimation& animation, double elapsed_ms) {
    // A tick is not a whole number of ms; without this, rounding could show a frame one tick late.
    constexpr double slack_ms = 0.001;

    const std::int64_t count = std::ssize(animation.frames);
    const bool bounces = animation.ping_pong && count > 1;
    const std::int64_t cycle_steps = bounces ? 2 * (count - 1) : count;
    const auto frame_of = [&](std::int64_t step) -> const SpriteFrame& {
        const std::int64_t index = step % cycle_steps;
        return animation.frames[index < count ? index : cycle_steps - index];
    };

    double cycle_ms = 0;
    for (std::int64_t step = 0; step < cycle_steps; ++step) cycle_ms += frame_of(step).duration_ms;

    const double time_ms = std::max(0.0, elapsed_ms) + slack_ms;
    const double cycles = std::floor(time_ms / cycle_ms);
    std::int64_t step = static_cast<std::int64_t>(cycles) * cycle_steps;
    for (double left_ms = time_ms - cycles * cycle_ms; left_ms >= frame_of(step).duration_ms; ++step) {
        left_ms -= frame_of(step).duration_ms;
    }

    const std::int64_t last_step = bounces ? animation.passes * (count - 1) : animation.passes * count - 1;
    return frame_of(animation.loop ? step : std::min(step, last_step));
}

}  // namespace kickabout
