#include "server/lobby/kept_rooms.hpp"

#include "server/room/steward.hpp"

namespace kickabout {

void KeptRooms::keep(RoomSettings settings, Time now) {
    forget(settings.name);
    const auto is_theirs = [&](const Entry& entry) { return entry.settings.owner == settings.owner; };
    if (std::cmp_equal(std::ranges::count_if(entries_, is_theirs), most_for_one_owner))
        entries_.erase(std::ranges::find_if(entries_, is_theirs));
    while (!entries_.empty() && (entries_.size() == most || entries_.front().until <= now))
        entries_.pop_front();
    // It would hold on to the content as it was before any reload.
    settings.kept_files.reset();
    const NameKey name(settings.name);
    entries_.push_back({std::move(settings), name, now + Steward::kept_for});
}

void KeptRooms::forget(const std::string& name) {
    const NameKey key(name);
    std::erase_if(entries_, [&](const Entry& entry) { return entry.name.looks_like(key); });
}

const RoomSettings* KeptRooms::find(const std::string& name, Time now) const {
    const NameKey key(name);
    const auto found = std::ranges::find_if(
        entries_, [&](const Entry& entry) { return now < entry.until && entry.name.looks_like(key); });
    return found == entries_.end() ? nullptr : &found->settings;
}

}  // namespace kickabout
