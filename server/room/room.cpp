#include "server/room/room.hpp"

#include <utility>

#include "shared/protocol/codec.hpp"
#include "shared/sim/step.hpp"

namespace kickabout {

Room::Room(RoomSettings settings, const Catalogue& catalogue, Transport& transport)
    : settings_(std::move(settings)),
      catalogue_(catalogue),
      transport_(transport),
      random_{settings_.seed},
      round_(std::make_unique<Round>(catalogue.map_for(settings_.stage), catalogue.stage_for(settings_.stage),
                                     settings_.first_tick, random_.next())),
      seating_(stage().seats, info_of(stage().mode).has_teams),
      seats_(stage().seats) {
    upcoming_.reserve(Snapshot::max_upcoming);
    snapshot_.upcoming.reserve(Snapshot::max_upcoming);
}

void Room::receive(PersonId id, const InputPacket& packet, Time arrived) {
    attendees_.at(id).member.receive(packet, world().tick, arrived);
}

void Room::broadcast(const ServerMessage& message) {
    const Bytes bytes = encoded(message);
    for (const auto& entry : attendees_) send(entry.second.member.guest(), Channel::control, bytes);
}

void Room::tick(Time now, RoomNews& news) {
    if (stage_is_done(world(), stage())) move_on();
    between_matches_ = world().phase != Phase::over && losers_;
    if (between_matches_) rotate_losers();
    unseat_idlers();
    let_bots_in_once_wanted();
    if (std::exchange(roster_changed_, false)) broadcast(announced_roster_ = roster());

    const Phase before = world().phase;
    events_ = step(round_->world, gather_inputs(news), stage());
    send_snapshots(now);
    if (world().phase == Phase::over && before != Phase::over) note_result(news);
    watch_doors(news);
}

void Room::send_snapshots(Time now) {
    round_->snapshots.store(world());
    upcoming_.clear();
    // In shares, or one client's flurry of changes would crowd out the rest.
    const int seated = std::max(1, stage().seats - seating_.free_seats());
    const std::size_t share = std::max<std::size_t>(1, Snapshot::max_upcoming / seated);
    for (const auto& entry : attendees_) entry.second.member.list_upcoming(world(), share, upcoming_);
    for (const auto& entry : attendees_) {
        const Member& member = entry.second.member;
        if (!member.wants_snapshot(world().tick)) continue;
        member.describe(round_->snapshots, upcoming_, world().tick, now, snapshot_);
        encode(snapshot_, bytes_);
        send(member.guest(), Channel::state, bytes_);
    }
}

Inputs Room::gather_inputs(RoomNews& news) {
    Inputs inputs{};
    for (auto& entry : attendees_) {
        Attendee& attendee = entry.second;
        if (const std::optional<bool> in_time = attendee.member.take_inputs(world().tick + 1, inputs)) {
            ++news.input_ticks;
            news.late_inputs += !*in_time;
        }
        const auto changed = [&](int seat) { return inputs[seat] != world().players()[seat].input; };
        const bool has_reason_to_rest = world().phase != Phase::play && world().phase != Phase::warmup;
        if (attendee.member.seats().empty() || std::ranges::any_of(attendee.member.seats(), changed)) {
            attendee.idle_ticks = 0;
        } else if (!has_reason_to_rest) {
            attendee.idle_ticks =
                std::min(attendee.idle_ticks + 1, settings_.idle_seconds * ticks_per_second);
        }
    }
    for (int seat = 0; seat < stage().seats; ++seat) {
        if (seats_[seat].bot) inputs[seat] = seats_[seat].bot->think(world());
    }
    return inputs;
}

void Room::announce(Member& member, const std::vector<int>& seats) {
    Guest& guest = member.guest();
    member = Member(guest, seats);
    send(guest, Channel::control,
         encoded(EnterRoom{++guest.epoch,
                           world().tick,
                           settings_.name,
                           map(),
                           stage(),
                           member.seats(),
                           {settings_.stage.mode, settings_.stage.team_size, settings_.name,
                            settings_.stage.map, settings_.stage.rules, settings_.bots}}));
    roster_changed_ = true;
}

void Room::send(const Guest& guest, Channel channel, const Bytes& bytes) {
    if (guest.peer) transport_.send(*guest.peer, channel, bytes);
}

}  // namespace kickabout
