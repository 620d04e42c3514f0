#include "server/lobby/room_list.hpp"

#include <fmt/core.h>

namespace kickabout {
namespace {

RoomStatus status_of(const Room& room) {
    const RoomSettings& settings = room.settings();
    RoomStatus status{settings.name,      settings.stage.mode,        room.map(),        settings.stage.rules,
                      room.world().phase, !settings.password.empty(), room.stage().seats};
    status.bots = static_cast<int>(std::ranges::count(room.roster().seats, true, &RosterEntry::bot));
    for (const Party& party : room.seating().parties()) {
        for (const Profile& player : party.players)
            (party.seats.empty() ? status.spectators : status.players).push_back(player.name);
    }
    return status;
}

}  // namespace

Room& RoomList::find_or_open(const Join& join, const Person& person, Time now) {
    const RoomRequest& request = join.request;
    const int players = static_cast<int>(join.players.size());
    Room* room = find_match(join, person, now);
    const RoomRequest* standing = find_standing(request.room);
    const std::string& password =
        room ? room->settings().password : (standing ? *standing : request).password;
    if (!room || room != person.room)
        admission_.check_password(request.password, password, fmt::format("the room '{}'", request.room),
                                  person.address, now);
    if (!room) {
        admission_.check_may_open_room(rooms_.size(), person.address, now);
        room = &open(standing ? *standing : request, players);
    }
    const std::string& name = room->settings().name;
    if (room->votes().bars(person.guest.key, now))
        throw Refused(fmt::format("you were voted out of '{}'; try another room", name));
    if (room != person.room && std::ssize(room->seating().parties()) >= max_room_people)
        throw Refused(fmt::format("the room '{}' is full; try another", name));
    if (players > room->stage().seats)
        throw Refused(
            fmt::format("the room '{}' has only {} seats; try a larger one", name, room->stage().seats));
    return *room;
}

// A room that is asked for by name is entered even if it means waiting for a seat.
Room* RoomList::find_match(const Join& join, const Person& person, Time now) {
    for (Room& room : rooms_) {
        if (!suits(room, join.request)) continue;
        if (!join.request.room.empty()) return &room;
        const Seating& seating = room.seating();
        const bool has_seats = join.seat_choice == SeatChoice::watch ||
                               seating.has_seats_for({person.guest.id, join.players, join.seat_choice});
        if (has_seats && !room.empty() && join.request.password.empty() && room.settings().password.empty() &&
            std::ssize(seating.parties()) < max_room_people && !room.votes().bars(person.guest.key, now))
            return &room;
    }
    return nullptr;
}

bool RoomList::suits(const Room& room, const RoomRequest& request) const {
    if (!request.room.empty()) return lowered(request.room) == lowered(room.settings().name);
    const StageChoice& stage = room.settings().stage;
    const bool any_size = request.team_size == 0 || !info_of(stage.mode).has_teams;
    return stage.mode == mode_for(request) && (any_size || request.team_size == stage.team_size) &&
           (request.map.empty() || request.map == stage.map) &&
           (request.rules.empty() || request.rules == stage.rules);
}

void RoomList::tick(Time now, RoomNews& news) {
    rooms_.remove_if([](const Room& room) { return room.empty(); });
    for (Room& room : rooms_) room.tick(now, news);
}

void RoomList::refresh() {
    for (Room& room : rooms_) room.refresh();
}

std::vector<RoomStatus> RoomList::status() const {
    std::vector<RoomStatus> all;
    for (const RoomRequest& standing : settings_.rooms) {
        if (find_named(standing.room)) continue;
        const StageChoice stage = stage_for(standing, 1);
        const ModeInfo& info = info_of(stage.mode);
        all.push_back({standing.room, stage.mode, stage.map, stage.rules, Phase::warmup,
                       !standing.password.empty(), info.has_teams ? 2 * stage.team_size : info.max_seats});
    }
    for (const Room& room : rooms_) all.push_back(status_of(room));
    return all;
}

RoomListing RoomList::listing() const {
    RoomListing listing;
    for (const RoomStatus& room : status()) {
        listing.rooms.push_back({room.name, room.mode, room.map, room.rules, room.seats,
                                 static_cast<int>(room.players.size()),
                                 static_cast<int>(room.spectators.size()), room.locked});
    }
    for (const Mode mode : all_modes) {
        for (const std::string& name : catalogue_.rules_names(mode)) listing.rules.push_back({mode, name});
    }
    listing.rooms.resize(std::min(listing.rooms.size(), RoomListing::max_entries));
    listing.rules.resize(std::min(listing.rules.size(), RoomListing::max_entries));
    return listing;
}

Mode RoomList::mode_for(const RoomRequest& request) const {
    if (request.mode) return *request.mode;
    if (request.is_vague()) return Mode::clubhouse;
    if (const MapEntry* map = catalogue_.find_map(request.map)) return map->mode;
    for (const Mode mode : all_modes) {
        if (std::ranges::count(catalogue_.rules_names(mode), request.rules) > 0) return mode;
    }
    return Mode::football;
}

StageChoice RoomList::stage_for(const RoomRequest& request, int players) const {
    const Mode mode = mode_for(request);
    return {.mode = mode,
            .team_size = request.team_size > 0 ? request.team_size : (players + 1) / 2,
            .map = request.map.empty() ? std::string(info_of(mode).default_map) : request.map,
            .rules = request.rules.empty() ? std::string(info_of(mode).name) : request.rules};
}

const Room* RoomList::find_named(const std::string& name) const {
    const auto found =
        std::ranges::find_if(rooms_, [&](const Room& room) { return suits(room, {.room = name}); });
    return found == rooms_.end() ? nullptr : &*found;
}

const RoomRequest* RoomList::find_standing(const std::string& name) const {
    const auto found = std::ranges::find(settings_.rooms, lowered(name),
                                         [](const RoomRequest& room) { return lowered(room.room); });
    return found == settings_.rooms.end() ? nullptr : &*found;
}

Room& RoomList::open(const RoomRequest& request, int players) {
    const StageChoice stage = stage_for(request, players);
    std::string name = request.room;
    for (int number = 1; name.empty(); ++number) {
        name = fmt::format("{}-{}", info_of(stage.mode).name, number);
        if (find_named(name) || find_standing(name)) name.clear();
    }
    return rooms_.emplace_back(
        RoomSettings{name, request.password, stage, request.bots, settings_.idle_seconds,
                     settings_.first_tick, random_.next(), settings_.host_key.has_value()},
        catalogue_, transport_);
}

}  // namespace kickabout
