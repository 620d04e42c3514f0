#include "client/audio/announcer.hpp"

#include <utility>

namespace kickabout {
namespace {

constexpr int countdown_beats = 3;
// The most that a correction moves the clock or the start of a phase. More is a seek, or another phase.
constexpr int max_correction_ticks = 30;
// A room is first seen a few ticks into its countdown, while the "3" is still appearing.
constexpr int max_beep_delay_ticks = 15;

}  // namespace

bool Announcer::is_due(const Frame& frame, int countdown_ticks) {
    const World& world = frame.world;
    const bool jumped = has_jumped(frame);
    const bool saw_it_begin = std::exchange(watching_, true) && !jumped;
    last_tick_ = world.tick;
    if (jumped) passed_.clear();

    const bool counting = world.phase == Phase::countdown;
    const int length = std::max(1, countdown_ticks);
    const int beat = counting ? std::min(world.ticks_in_phase(), length - 1) * countdown_beats / length : 0;
    const auto [passed, is_first] = passed_.try_emplace({world.phase, beat});
    const Tick began_before = std::exchange(passed->second, world.phase_since);
    if (!is_first && std::abs(ticks_between(began_before, world.phase_since)) <= max_correction_ticks)
        return false;

    const int ticks_into_beat = world.ticks_in_phase() - beat * length / countdown_beats;
    const bool beep_is_due = counting && ticks_into_beat <= max_beep_delay_ticks;
    return saw_it_begin || beep_is_due;
}

bool Announcer::has_jumped(const Frame& frame) const {
    const int ticks = ticks_between(last_tick_, frame.world.tick);
    return ticks < -max_correction_ticks || ticks > max_correction_ticks + frame.elapsed * ticks_per_second;
}

}  // namespace kickabout
