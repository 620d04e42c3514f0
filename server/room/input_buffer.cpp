#include "server/room/input_buffer.hpp"

namespace kickabout {

void InputBuffer::receive(Tick tick, const Input& input, Tick now) {
    const int early = ticks_between(now, tick);
    if (early > max_ticks_early || early <= -max_ticks_late || has(tick)) return;
    slots_[tick % slots_.size()] = {tick, input};
    if (early > 0) return;

    for (const Button& button : all_buttons) {
        if (button.is_down(input) && !button.is_down(held_)) button.set(late_, true);
    }
    if (!held_from_ || ticks_between(*held_from_, tick) > 0) {
        held_ = input.held();
        held_from_ = tick;
    }
}

Input InputBuffer::take(Tick tick) {
    Input input;
    if (has(tick)) {
        input = slots_[tick % slots_.size()].input;
        held_ = input.held();
        held_from_ = tick;
    } else if (held_from_ && ticks_between(*held_from_, tick) <= max_ticks_repeated) {
        input = held_;
    } else {
        held_ = {};
        held_from_.reset();
    }
    for (const Button& button : all_buttons) {
        if (!button.is_down(late_) || !button.fits(input)) continue;
        button.set(input, true);
        button.set(late_, false);
    }
    return input;
}

}  // namespace kickabout
