#include "shared/bot/modes/ball_pit_bot.hpp"

namespace kickabout {

Input Juggler::think(const World& world) {
    constexpr int pointer_speed = 30, ticks_to_throw = 20;
    if (random_.chance(4)) {
        input_.move_x = random_.between(-1, 1);
        input_.jump = random_.chance(30);
    }
    const Vec2 to_ball = world.balls()[ball_].position - pointer_;
    if (ticks_held_ == 0 && !within(to_ball, pointer_speed)) {
        pointer_ += limited(to_ball, pointer_speed);
    } else if (++ticks_held_ == 1) {
        pointer_ += to_ball;
        throw_ = {random_.between(-16, 16), random_.between(-18, -6)};
    } else if (ticks_held_ <= ticks_to_throw) {
        pointer_ += throw_;
    } else {
        ticks_held_ = 0;
        ball_ = random_.between(0, world.ball_count - 1);
    }
    input_.pointer = Pointer::at(pointer_.x.whole(), pointer_.y.whole(), ticks_held_ > 0);
    return input_;
}

}  // namespace kickabout
