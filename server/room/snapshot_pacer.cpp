#include "server/room/snapshot_pacer.hpp"

#include <algorithm>

#include "shared/protocol/tick_messages.hpp"

namespace kickabout {
namespace {

constexpr int queue_ticks = 18;  // This is more than jitter explains.
constexpr int ticks_to_judge = 12;
constexpr int slowdown = 4, longest_interval = slowdown * slowdown;
constexpr int usual_bytes = 32, longest_wait = ticks_per_second;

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
        usual_lag_ = lag;  // Sending less did not help, so the path itself is longer.
        set_interval(1, now);
    }
}

bool SnapshotPacer::is_due(Tick tick) const {
    if (!last_sent_) return true;
    // Snapshots of steps grow with the queue, so spacing them evenly would only feed it.
    const int weight = last_sent_->whole ? 1 : 1 + static_cast<int>(last_sent_->bytes) / usual_bytes;
    const int slowed = (interval_ - 1) * weight;
    return ticks_between(last_sent_->tick, tick) >=
           std::min(ticks_until_next_snapshot(last_sent_->bytes) + slowed, longest_wait);
}

void SnapshotPacer::set_interval(int interval, Tick now) {
    interval_ = interval;
    judged_ = interval > 1 ? std::optional(now) : std::nullopt;
}

}  // namespace kickabout
