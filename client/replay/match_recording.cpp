#include "client/replay/match_recording.hpp"

namespace kickabout {

void MatchRecording::enter(const EnterRoom& room) {
    if (room.room != room_.room || room.map != room_.map || room.stage != room_.stage) stop();
    room_ = room;
}

void MatchRecording::add(const Replica& replica, const World& world,
                         const std::shared_ptr<const Catalogue>& catalogue, Time now) {
    const bool next_match = last_.phase == Phase::over && world.phase != Phase::over;
    if (ticks_between(last_.tick, world.tick) <= 0 || next_match || world.phase == Phase::warmup) stop();

    std::vector<Event> events;
    if (recorder_) {
        const Events found = events_between(last_, world, replica.stage());
        events.assign(found.begin(), found.end());
    } else if (info_of(replica.stage().mode).has_results() && world.phase != Phase::warmup &&
               world.phase != Phase::over && new_files_.take(new_file_rate, now)) {
        recorder_.emplace(folder_, replica.room().map, replica.stage(), catalogue, sharing_);
    }
    if (recorder_) recorder_->add(world, replica.roster(), events);
    last_ = world;
}

}  // namespace kickabout
