#pragma once

#include <array>
#include <optional>

#include "shared/sim/input.hpp"
#include "shared/sim/tick.hpp"

namespace kickabout {

// One seat's inputs, from their arrival to their tick. It gives out one a tick, however many come in.
class InputBuffer {
public:
    static constexpr int max_ticks_early = 100;
    static constexpr int max_ticks_late = 8;
    static constexpr int max_ticks_repeated = 15;

    // `now` is the last tick taken. A tick's first input stands.
    void receive(Tick tick, const Input& input, Tick now);
    bool has(Tick tick) const { return slots_[tick % slots_.size()].tick == tick; }
    Input take(Tick tick);
    // Gives null unless that tick's input has come.
    const Input* find(Tick tick) const { return has(tick) ? &slots_[tick % slots_.size()].input : nullptr; }

private:
    struct Slot {
        std::optional<Tick> tick;
        Input input;
    };

    std::array<Slot, 128> slots_;
    Input held_;  // This comes from the newest input whose tick has come.
    std::optional<Tick> held_from_;
    Input late_;  // These presses came after their tick, and have yet to apply.
};

}  // namespace kickabout
