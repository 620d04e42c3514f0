#include "server/recording/recordings.hpp"

#include <utility>

namespace kickabout {
namespace {

// Two segments from each of 1,000 rooms of 4v4.
constexpr std::size_t max_waiting_bytes = 256 << 20;
constexpr int ticks_of_result = 3 * ticks_per_second;

bool is_worth_recording(const Room& room) {
    const World& world = room.world();
    return info_of(room.stage().mode).has_results() && world.phase != Phase::warmup &&
           (world.phase != Phase::over || world.ticks_in_phase() < ticks_of_result);
}

}  // namespace

void Recordings::watch(const std::list<Room>& rooms, const RecordingSettings& settings) {
    if (settings != settings_) {
        settings_ = settings;
        takes_.clear();
        sharing_.cap = std::make_shared<FolderCap>(static_cast<std::uintmax_t>(settings.max_mib) << 20);
    }
    if (!settings_.on) return;
    if (!sharing_.queue) sharing_.queue = std::make_shared<Worker>(max_waiting_bytes);
    for (const Room& room : rooms) {
        if (is_worth_recording(room)) follow(room, takes_[room.settings().name]);
    }
    for (auto take = takes_.begin(); take != takes_.end();)
        take = std::exchange(take->second.followed, false) ? std::next(take) : takes_.erase(take);
}

void Recordings::follow(const Room& room, Take& take) {
    const bool is_rematch = take.phase == Phase::over && room.world().phase != Phase::over;
    if (!take.recorder || take.round != room.rounds_begun() || is_rematch) {
        take.recorder =
            std::make_unique<Recorder>(settings_.folder, room.map(), room.stage(), catalogue_, sharing_);
    }
    take.round = room.rounds_begun();
    take.phase = room.world().phase;
    take.followed = true;
    take.recorder->add(room.world(), room.announced_roster(), {room.events().begin(), room.events().end()});
}

}  // namespace kickabout
