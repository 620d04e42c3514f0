#include "client/session/watchdog.hpp"

#include <utility>

namespace kickabout {
namespace {

// These are costly: a welcome makes the client hash its cache and read maps, and a room unpacks a level.
constexpr Rate welcome_rate{20, std::chrono::milliseconds(500)};
constexpr Rate room_rate{100, std::chrono::milliseconds(100)};
constexpr Rate notice_rate{2000, std::chrono::milliseconds(2)};
constexpr Rate snapshot_rate{1000, tick_length / 4};
// Each welcome may start another download.
constexpr int max_welcomes_before_play = 10;
// A longer gap between two updates is this machine's doing, as in a suspend.
constexpr Duration longest_update = std::chrono::seconds(1);

}  // namespace

bool Watchdog::allows(const ServerMessage& message, Time now) {
    if (std::holds_alternative<Chunk>(message)) return true;  // The downloader takes only what it asked for.
    if (std::holds_alternative<EnterRoom>(message)) return rooms_.take(room_rate, now);
    if (!std::holds_alternative<Welcome>(message)) return notices_.take(notice_rate, now);
    ++welcomes_since_play_;
    return welcomes_.take(welcome_rate, now);
}

bool Watchdog::allows_snapshot(Time now) {
    return snapshots_.take(snapshot_rate, now);
}

void Watchdog::note_play() {
    stalled_ = {};
    welcomes_since_play_ = 0;
}

void Watchdog::note_download() {
    if (welcomes_since_play_ <= max_welcomes_before_play) stalled_ = {};
}

bool Watchdog::runs_out(Time now) {
    stalled_ += std::min(now - std::exchange(last_update_, now), longest_update);
    return stalled_ > stall_limit;
}

}  // namespace kickabout
