#include "server/room/snapshot_pacer.hpp"

#include <algorithm>

namespace kickabout {
namespace {

constexpr int queue_ticks = 18;  // more than jitter explains
constexpr int ticks_to_judge = 12;
constexpr int slowdown = 4, longest_interval = slowdown * slowdown;

}  // namespace

void SnapshotPacer::note_acknowledged(Tick snapshot, Tick now) {
    const int lag = ticks_between(snapshot, now);
    usual_lag_ = std::min(usual_lag_.value_or(lag), lag);
    const bool queued = lag > *usual_lag_ + queue_ticks;
    // The first snapshot after a change still waits behind the old queue, so later ones are held to it.
    if (judged_ && ticks_between(*judged_, snapshot) <= 0) last_lag_ = lag;
    if (judged_ && ticks_between(*judged_, snapshot) <= (queued && interval_ > 1 ? ticks_to_judge : 0))
        return;
    const bool draining = interval_ > 1 && lag < last_lag_ - 2;
    last_lag_ = lag;
    if (!queued) {
        set_interval(std::max(1, interval_ / 2), now);
    } else if (draining) {
        set_interval(interval_, now);
    } else if (interval_ < longest_interval) {
        set_interval(std::min(interval_ * slowdown, longest_interval), now);
    } else {
        usual_lag_ = lag;  // sending less did not help, so the path itself is longer
        set_interval(1, now);
    }
}

void SnapshotPacer::set_interval(int interval, Tick now) {
    interval_ = interval;
    judged_ = interval > 1 ? std::optional(now) : std::nullopt;
}

}  // namespace kickabout
