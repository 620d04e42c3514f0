#include "server/room/room.hpp"

#include "server/room/profiles.hpp"
#include "shared/protocol/codec.hpp"
#include "shared/sim/step.hpp"

namespace kickabout {

Room::Room(RoomSettings settings, const Catalogue& catalogue, Transport& transport)
    : settings_(std::move(settings)),
      catalogue_(catalogue),
      transport_(transport),
      stage_(catalogue.stage_for(settings_.stage)),
      world_(new_world(stage_, settings_.first_tick, settings_.seed)),
      snapshots_(stage_),
      random_{settings_.seed},
      seats_(stage_.seats) {
    for (int seat = 0; seat < stage_.seats; ++seat) vacate(seat);
}

int Room::free_seats() const {
    return static_cast<int>(std::ranges::count(seats_, false, &Seat::human));
}

void Room::join(PeerId peer, Epoch epoch, const std::vector<Profile>& players) {
    Member member{.peer = peer, .epoch = epoch};
    for (const Profile& player : players) {
        const int seat = best_free_seat();
        seats_[seat] = {.human = true};
        occupy(seat, player);
        member.seats.push_back(seat);
    }
    members_.push_back(member);
    const std::string map = catalogue_.map_for(settings_.stage);
    transport_.send(peer, Channel::control,
                    encoded(EnterRoom{epoch, world_.tick, settings_.name, map, stage_, member.seats}));
    send_roster();
}

void Room::leave(PeerId peer) {
    const auto member = std::ranges::find(members_, peer, &Member::peer);
    for (const int seat : member->seats) vacate(seat);
    members_.erase(member);
    send_roster();
}

void Room::receive(PeerId peer, const InputPacket& packet, Time arrived) {
    Member& member = *std::ranges::find(members_, peer, &Member::peer);
    if (packet.epoch != member.epoch || packet.seat_count != std::ssize(member.seats)) return;
    const Tick newest = expand(packet.newest_tick, world_.tick);
    if (ticks_between(world_.tick, newest) > InputBuffer::max_ticks_early) return;

    if (!member.newest_input || ticks_between(*member.newest_input, newest) >= 0) {
        if (member.newest_input != newest) member.newest_input_arrived = arrived;
        member.newest_input = newest;
        if (packet.newest_snapshot) member.acknowledged = expand(*packet.newest_snapshot, world_.tick);
    }
    const Tick oldest = newest - (packet.tick_count - 1);
    for (int local = 0; local < packet.seat_count; ++local) {
        InputBuffer& inputs = seats_[member.seats[local]].inputs;
        for (int index = 0; index < packet.tick_count; ++index) {
            inputs.receive(oldest + index, packet.inputs[local][index], world_.tick);
        }
    }
}

void Room::tick(Time now) {
    const Tick next = world_.tick + 1;
    for (Member& member : members_) {
        const bool sending = member.newest_input && !member.seats.empty();
        if (sending && !seats_[member.seats.front()].inputs.has(next)) ++member.late_inputs;
    }
    Inputs inputs{};
    for (int index = 0; index < stage_.seats; ++index) {
        Seat& seat = seats_[index];
        inputs[index] = seat.bot ? seat.bot->think(world_) : seat.inputs.take(next);
    }
    step(world_, inputs, stage_);
    snapshots_.store(world_);
    for (const Member& member : members_) send_snapshot(member, now);
}

// People are spread over both teams before anyone gets a human team-mate.
int Room::best_free_seat() const {
    const bool has_teams = info_of(stage_.mode).has_teams;
    std::array<int, 2> humans{};
    for (int seat = 0; seat < stage_.seats && has_teams; ++seat) humans[seat % 2] += seats_[seat].human;
    int best = -1;
    for (int seat = 0; seat < stage_.seats; ++seat) {
        if (!seats_[seat].human && (best < 0 || humans[seat % 2] < humans[best % 2])) best = seat;
    }
    return best;
}

void Room::occupy(int seat, const Profile& wish) {
    std::vector<Profile> others;
    for (const Seat& other : seats_) others.push_back(other.profile);
    const std::vector<std::string> characters = catalogue_.character_ids(info_of(stage_.mode).character_kind);
    seats_[seat].profile = settle_profile(wish, others, characters, random_);
    // Taking over from a bot, or handing over to one, leaves the body where it is.
    if (!world_.players()[seat].present) add_player(world_, stage_, seat);
}

void Room::vacate(int seat) {
    const std::string character = seats_[seat].profile.character;
    seats_[seat] = {};
    if (!settings_.bots || !info_of(stage_.mode).has_teams) return remove_player(world_, seat);
    seats_[seat].bot = make_bot(stage_, seat, *settings_.bots, random_.next());
    occupy(seat, {bot_name(seat), character});
}

void Room::send_roster() {
    Roster roster;
    for (const Seat& seat : seats_) roster.seats.push_back({seat.profile, seat.bot != nullptr});
    const Bytes bytes = encoded(roster);
    for (const Member& member : members_) transport_.send(member.peer, Channel::control, bytes);
}

void Room::send_snapshot(const Member& member, Time now) {
    snapshots_.describe_newest(member.acknowledged, snapshot_);
    snapshot_.epoch = member.epoch;
    snapshot_.late_inputs = member.late_inputs;
    snapshot_.report.reset();
    if (member.newest_input) {
        const int margin = ticks_between(world_.tick, *member.newest_input);
        const double waited_ms = std::round(to_ms(now - member.newest_input_arrived));
        snapshot_.report = {
            .margin = std::clamp(margin, -InputReport::max_margin, InputReport::max_margin),
            .waited_ms = static_cast<int>(std::clamp<double>(waited_ms, 0, InputReport::max_waited_ms))};
    }
    encode(snapshot_, bytes_);
    transport_.send(member.peer, Channel::state, bytes_);
}

}  // namespace kickabout
