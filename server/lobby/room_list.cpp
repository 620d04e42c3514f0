#include "server/lobby/room_list.hpp"

#include <fmt/core.h>

namespace kickabout {
namespace {

bool suits(const StageChoice& stage, const RoomRequest& request, Mode mode) {
    const bool any_size = request.team_size == 0 || !info_of(mode).has_teams;
    return stage.mode == mode && (any_size || request.team_size == stage.team_size) &&
           (request.map.empty() || request.map == stage.map) &&
           (request.rules.empty() || request.rules == stage.rules);
}

}  // namespace

Room& RoomList::find_or_open(const RoomRequest& request, int seats) {
    const bool is_vague =
        request.room.empty() && request.map.empty() && request.rules.empty() && request.team_size == 0;
    const MapEntry* map = catalogue_.find_map(request.map);
    const Mode mode = request.mode.value_or(is_vague ? Mode::clubhouse : map ? map->mode : Mode::football);
    if (request.room.empty()) {
        for (Room& room : rooms_) {
            if (suits(room.settings().stage, request, mode) && room.free_seats() >= seats) return room;
        }
    }
    Room* named = find_named(request.room);
    Room& room = named ? *named : open(request, mode, seats);
    if (room.free_seats() < seats) {
        throw std::runtime_error(fmt::format("the room '{}' is full; try another", room.settings().name));
    }
    return room;
}

void RoomList::tick(Time now, std::vector<Departure>& departures) {
    rooms_.remove_if([](const Room& room) { return room.empty(); });
    for (Room& room : rooms_) room.tick(now, departures);
}

void RoomList::refresh() {
    for (Room& room : rooms_) room.refresh();
}

Room* RoomList::find_named(const std::string& name) {
    const auto found = std::ranges::find(rooms_, name, [](const Room& room) { return room.settings().name; });
    return found == rooms_.end() ? nullptr : &*found;
}

Room& RoomList::open(const RoomRequest& request, Mode mode, int seats) {
    const ModeInfo& info = info_of(mode);
    std::string name = request.room;
    for (int number = 1; name.empty() || find_named(name); ++number)
        name = fmt::format("{}-{}", info.name, number);
    const StageChoice stage{
        .mode = mode,
        .team_size = request.team_size > 0 ? request.team_size : std::max(1, (seats + 1) / 2),
        .map = request.map.empty() ? std::string(info.default_map) : request.map,
        .rules = request.rules.empty() ? std::string(info.name) : request.rules};
    return rooms_.emplace_back(RoomSettings{name, stage, request.bots, first_tick_, random_.next()},
                               catalogue_, transport_);
}

}  // namespace kickabout
