#include "client/app/match_recording.hpp"

namespace kickabout {

void MatchRecording::add(const Visit& visit, const World& world,
                         const std::shared_ptr<const Catalogue>& catalogue) {
    const bool same_place =
        room_ == visit.room().room && map_ == visit.room().map && ticks_between(last_.tick, world.tick) > 0;
    const bool next_match = last_.phase == Phase::over && world.phase != Phase::over;
    if (!same_place || next_match || world.phase == Phase::warmup) stop();

    std::vector<Event> events;
    if (recorder_) {
        const Events found = events_between(last_, world, visit.stage());
        events.assign(found.begin(), found.end());
    } else if (info_of(visit.stage().mode).has_results && world.phase != Phase::warmup &&
               world.phase != Phase::over) {
        recorder_.emplace(folder_, visit.room().map, visit.stage(), catalogue);
    }
    if (recorder_) recorder_->add(world, visit.roster(), events);
    room_ = visit.room().room;
    map_ = visit.room().map;
    last_ = world;
}

}  // namespace kickabout
