#include "server/room/room.hpp"

#include <utility>

#include "server/room/profiles.hpp"
#include "shared/protocol/codec.hpp"
#include "shared/sim/step.hpp"
#include "shared/system/log.hpp"

namespace kickabout {

Room::Round::Round(std::string map_name, Stage played, Tick tick, std::uint32_t seed)
    : map(std::move(map_name)),
      stage(std::move(played)),
      world(new_world(stage, tick, seed)),
      snapshots(stage) {}

Room::Room(RoomSettings settings, const Catalogue& catalogue, Transport& transport)
    : settings_(std::move(settings)),
      catalogue_(catalogue),
      transport_(transport),
      random_{settings_.seed},
      round_(std::make_unique<Round>(catalogue.map_for(settings_.stage), catalogue.stage_for(settings_.stage),
                                     settings_.first_tick, random_.next())),
      seats_(stage().seats) {
    for (int seat = 0; seat < stage().seats; ++seat) vacate(seat);
}

int Room::free_seats() const {
    return static_cast<int>(std::ranges::count(seats_, false, &Seat::human));
}

std::vector<Profile> Room::join(PeerId peer, Epoch& epoch, const std::vector<Profile>& players) {
    Member& member = members_.emplace_back(Member{.peer = peer, .epoch = &epoch});
    std::vector<Profile> settled;
    for (const Profile& player : players) {
        const int seat = best_free_seat();
        seats_[seat] = {.human = true};
        occupy(seat, player);
        member.seats.push_back(seat);
        settled.push_back(seats_[seat].profile);
    }
    announce_round(member);
    send_roster();
    return settled;
}

void Room::leave(PeerId peer) {
    const auto member = std::ranges::find(members_, peer, &Member::peer);
    for (const int seat : member->seats) vacate(seat);
    members_.erase(member);
    send_roster();
}

void Room::receive(PeerId peer, const InputPacket& packet, Time arrived) {
    Member& member = *std::ranges::find(members_, peer, &Member::peer);
    if (packet.epoch != *member.epoch || packet.seat_count != std::ssize(member.seats)) return;
    const Tick newest = expand(packet.newest_tick, round_->world.tick);
    if (ticks_between(round_->world.tick, newest) > InputBuffer::max_ticks_early) return;

    if (member.last_packet != newest) member.last_packet_arrived = arrived;
    member.last_packet = newest;
    if (!member.newest_input || ticks_between(*member.newest_input, newest) >= 0) {
        member.newest_input = newest;
        if (packet.newest_snapshot) member.acknowledged = expand(*packet.newest_snapshot, round_->world.tick);
    }
    const Tick oldest = newest - (packet.tick_count - 1);
    for (int local = 0; local < packet.seat_count; ++local) {
        InputBuffer& inputs = seats_[member.seats[local]].inputs;
        for (int index = 0; index < packet.tick_count; ++index) {
            inputs.receive(oldest + index, packet.inputs[local][index], round_->world.tick);
        }
    }
}

void Room::tick(Time now, std::vector<Departure>& departures) {
    if (stage_is_done(world(), stage())) move_on();
    const Tick next = round_->world.tick + 1;
    for (Member& member : members_) {
        const bool sending = member.newest_input && !member.seats.empty();
        if (sending && !seats_[member.seats.front()].inputs.has(next)) ++member.late_inputs;
    }
    Inputs inputs{};
    for (int index = 0; index < stage().seats; ++index) {
        Seat& seat = seats_[index];
        inputs[index] = seat.bot ? seat.bot->think(round_->world) : seat.inputs.take(next);
    }
    step(round_->world, inputs, stage());
    round_->snapshots.store(round_->world);
    for (const Member& member : members_) send_snapshot(member, now);
    watch_doors(departures);
}

void Room::refresh() {
    try {
        Stage fresh = catalogue_.stage_for(
            {stage().mode, settings_.stage.team_size, round_->map, settings_.stage.rules});
        if (fresh != stage()) begin_round(std::string(round_->map), std::move(fresh), false);
    } catch (const std::runtime_error&) {
        // Its map or rules are gone or broken, which has been logged. What is in memory still plays.
    }
}

// To the map's `next`, or at the end of a series back to the room's first.
void Room::move_on() {
    const MapEntry* current = catalogue_.find_map(round_->map);
    for (const std::string& map : {current ? current->next : "", settings_.stage.map}) {
        const StageChoice choice{stage().mode, settings_.stage.team_size, map, settings_.stage.rules};
        try {
            if (!map.empty())
                return begin_round(catalogue_.map_for(choice), catalogue_.stage_for(choice),
                                   map != settings_.stage.map);
        } catch (const std::runtime_error& error) {
            log_warning(error.what());
        }
    }
    begin_round(std::string(round_->map), stage(), false);
}

void Room::begin_round(const std::string& map, Stage next, bool carries_on) {
    const std::unique_ptr<Round> last =
        std::exchange(round_, std::make_unique<Round>(map, std::move(next), world().tick, random_.next()));
    for (int index = 0; index < stage().seats; ++index) {
        Seat& seat = seats_[index];
        seat.inputs = {};
        if (seat.bot) seat.bot = make_bot(stage(), index, *settings_.bots, random_.next());
        if (seat.bot || seat.human) add_player(round_->world, stage(), index);
    }
    if (carries_on) carry_over(last->world, round_->world);
    for (Member& member : members_) announce_round(member);
    send_roster();
}

void Room::announce_round(Member& member) {
    member = {.peer = member.peer, .epoch = member.epoch, .seats = member.seats};
    const EnterRoom message{++*member.epoch, world().tick, settings_.name,
                            round_->map,     stage(),      member.seats};
    transport_.send(member.peer, Channel::control, encoded(message));
}

// One player at a door takes the whole couch through it.
void Room::watch_doors(std::vector<Departure>& departures) {
    for (Member& member : members_) {
        std::optional<int> door;
        for (const int seat : member.seats) door = door ? door : exit_of(world(), stage(), seat);
        if (std::exchange(member.in_doorway, door.has_value()) || !door) continue;
        const MapEntry* map = catalogue_.find_map(round_->map);
        if (map && map->exits.contains(*door))
            departures.push_back({member.peer, map->exits.at(*door).destination});
    }
}

// People are spread over both teams before anyone gets a human team-mate.
int Room::best_free_seat() const {
    const bool has_teams = info_of(stage().mode).has_teams;
    std::array<int, 2> humans{};
    for (int seat = 0; seat < stage().seats && has_teams; ++seat) humans[seat % 2] += seats_[seat].human;
    int best = -1;
    for (int seat = 0; seat < stage().seats; ++seat) {
        if (!seats_[seat].human && (best < 0 || humans[seat % 2] < humans[best % 2])) best = seat;
    }
    return best;
}

void Room::occupy(int seat, const Profile& wish) {
    std::vector<Profile> others;
    for (const Seat& other : seats_) others.push_back(other.profile);
    const std::vector<std::string> characters =
        catalogue_.character_ids(info_of(stage().mode).character_kind);
    const bool on_offer =
        catalogue_.find_character(info_of(stage().mode).character_kind, wish.character) != nullptr;
    seats_[seat].profile = {unique_name(wish.name, others),
                            on_offer ? wish.character : least_worn(characters, others, random_)};
    // Taking over from a bot, or handing over to one, leaves the body where it is.
    if (!round_->world.players()[seat].present) add_player(round_->world, stage(), seat);
}

void Room::vacate(int seat) {
    const std::string character = seats_[seat].profile.character;
    seats_[seat] = {};
    if (!settings_.bots || !info_of(stage().mode).has_teams) return remove_player(round_->world, seat);
    seats_[seat].bot = make_bot(stage(), seat, *settings_.bots, random_.next());
    occupy(seat, {bot_name(seat), character});
}

void Room::send_roster() {
    Roster roster;
    for (const Seat& seat : seats_) roster.seats.push_back({seat.profile, seat.bot != nullptr});
    const Bytes bytes = encoded(roster);
    for (const Member& member : members_) transport_.send(member.peer, Channel::control, bytes);
}

void Room::send_snapshot(const Member& member, Time now) {
    round_->snapshots.describe_newest(member.acknowledged, snapshot_);
    snapshot_.epoch = *member.epoch;
    snapshot_.late_inputs = member.late_inputs;
    snapshot_.report.reset();
    if (member.newest_input) {
        const int margin = ticks_between(round_->world.tick, *member.newest_input);
        const int overtaken_by = ticks_between(member.last_packet, *member.newest_input);
        const auto waited_ms =
            std::chrono::round<std::chrono::milliseconds>(now - member.last_packet_arrived).count();
        snapshot_.report = {
            std::clamp(margin, -InputReport::max_margin, InputReport::max_margin),
            std::min(overtaken_by, InputReport::max_overtaken),
            static_cast<int>(std::clamp<std::int64_t>(waited_ms, 0, InputReport::max_waited_ms))};
    }
    encode(snapshot_, bytes_);
    transport_.send(member.peer, Channel::state, bytes_);
}

}  // namespace kickabout
