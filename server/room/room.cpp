#include "server/room/room.hpp"

#include <fmt/format.h>

#include <utility>

namespace kickabout {

Room::Room(RoomSettings settings, std::shared_ptr<const Catalogue> catalogue, std::unique_ptr<MatchFlow> flow)
    : game_(std::move(settings), std::move(catalogue)), flow_(std::move(flow)) {
    summary_.name_key = NameKey(game_.settings().name);
    summary_.idlers.reserve(max_room_people);
    Outbox to_nobody;
    publish_changes(to_nobody);
}

void Room::apply(const RoomCommand& command, Time now, RoomOutput& out) {
    now_ = now;
    const std::size_t earlier = out.events.size();
    std::visit([&](const auto& each) { handle(each, out); }, command);
    follow_up_results(earlier, out);
    publish_changes(out.outbox);
}

void Room::receive(PersonId id, const InputPacket& packet, Time arrived) {
    replication_.receive(id, packet, game_.world().tick, arrived);
}

void Room::tick(Time now, RoomOutput& out) {
    const std::size_t earlier = out.events.size();
    now_ = now;
    steward_.tick(game_);
    steward_.state().paused ? stand_still(now, out) : play(now, out);
    follow_up_results(earlier, out);
    publish_changes(out.outbox);
}

// The same world goes out again and again, for whoever has just come and to show that the link is alive.
void Room::stand_still(Time now, RoomOutput& out) {
    constexpr int ticks_between_snapshots = 6;
    Outbox& outbox = out.outbox;
    flow_->settle(game_, out.events);
    if (steward_.pause().has_waited_too_long()) flow_->interrupt(game_, Interruption::outage, out.events);
    publish_changes(outbox);
    send_roster(outbox);
    if (++ticks_stood_ % ticks_between_snapshots == 0)
        replication_.send_snapshots(game_.world(), now, outbox);
}

void Room::send_roster(Outbox& outbox) {
    if (roster_) return;
    Roster roster = game_.roster();
    roster.state = steward_.state();
    roster_ = std::make_shared<const Roster>(std::move(roster));
    replication_.broadcast(*roster_, outbox);
}

void Room::follow_up_results(std::size_t first, RoomOutput& out) {
    for (RoomEvent& event : std::span(out.events).subspan(first)) {
        auto* result = std::get_if<MatchResult>(&event);
        if (!result) continue;
        result->team_names = steward_.state().team_names;
        steward_.note_end_of_match();
    }
    if (game_.seating().in_a_rated_match()) return;
    for (const PublicKey& key : votes_.take_waiting()) vote_out(key, out);
}

void Room::play(Time now, RoomOutput& out) {
    unseat_an_idler(out.outbox);
    flow_->before_step(game_, out.events);
    steward_.before_step(game_);
    wait_for_loaders(out.outbox);
    publish_changes(out.outbox);
    send_roster(out.outbox);

    Inputs inputs{};
    out.events.emplace_back(replication_.begin_step(game_.world(), game_.role(), inputs));
    const Events step_events = game_.step(inputs);
    replication_.send_snapshots(game_.world(), now, out.outbox);
    footage_.follow(game_, step_events, roster_, out.events);

    goals_.watch(game_, out.events);
    flow_->after_step(game_, out.events);
    doors_.watch(game_, out.events);
}

void Room::handle(const command::Enter& enter, RoomOutput& out) {
    game_.add(enter.id, enter.key, enter.players, steward_.admit(enter, game_));
    replication_.add(enter.id, enter.last_epoch);
    begin_epoch(game_.seating().member(enter.id), out.outbox);
    out.events.emplace_back(MemberEntered{enter.id});
}

void Room::handle(const command::Exit& exit, RoomOutput& out) {
    if (steward_.pause().waits_for(exit.id)) flow_->interrupt(game_, Interruption::outage, out.events);
    steward_.note_leaving(game_.seating().member(exit.id));
    game_.remove(exit.id);
    replication_.remove(exit.id);
    steward_.note_exit(exit.id, game_);
    votes_.withdraw(exit.id);
    loading_wait_.set_loading(exit.id, false);
}

void Room::handle(const command::Resync& resync, RoomOutput& out) {
    begin_epoch(game_.seating().member(resync.id), out.outbox);
}

void Room::handle(const command::SetAway& change, RoomOutput&) {
    game_.set_away(change.id, change.away);
    steward_.note_away(change.id, change.away, change.after_a_stall, game_);
}

void Room::handle(const command::SetLoading& change, RoomOutput&) {
    loading_wait_.set_loading(change.id, change.loading);
}

void Room::handle(const command::ChooseSeat& change, RoomOutput& out) {
    game_.note_activity(change.id);
    const Seating& seating = game_.seating();
    const auto asks_for = [&](SeatChoice choice, Team team) {
        return change.seat_choice == choice && !seating.may_play_for(seating.member(change.id).key, team);
    };
    if (!steward_.may_choose_seat(change.id)) {
        out.events.emplace_back(CommandRefused{change.id, "the teams are locked"});
    } else if (asks_for(SeatChoice::left_team, Team::left) || asks_for(SeatChoice::right_team, Team::right)) {
        out.events.emplace_back(CommandRefused{change.id, "you can't change sides during a rated match"});
    } else if (!game_.choose_seat(change.id, change.seat_choice)) {
        out.events.emplace_back(CommandRefused{change.id, "that team is full"});
    }
}

void Room::handle(const command::ChangePlayers& change, RoomOutput& out) {
    const Member& member = game_.seating().member(change.id);
    const bool takes_seats = !member.seats.empty() && change.players.size() != member.players.size();
    if (takes_seats && !steward_.may_choose_seat(change.id)) {
        out.events.emplace_back(CommandRefused{change.id, "the teams are locked"});
    } else if (game_.set_players(change.id, change.players)) {
        out.events.emplace_back(
            PlayersChanged{change.id, change.players, game_.seating().member(change.id).players});
    } else {
        out.events.emplace_back(CommandRefused{change.id, "this room has no seat for another player"});
    }
}

void Room::handle(const command::Say& say, RoomOutput& out) {
    game_.note_activity(say.id);
    replication_.broadcast(ChatLine{say.id, game_.seating().member(say.id).players.front().name, say.text},
                           out.outbox);
}

void Room::handle(const command::Announce& announce, RoomOutput& out) {
    replication_.broadcast(ChatLine{.text = to_plain_text(announce.text, max_chat_characters)}, out.outbox);
}

void Room::handle(const command::SetSkill& change, RoomOutput&) {
    game_.set_skill(change.id, change.skill);
}

void Room::handle(const command::Bar& bar, RoomOutput&) {
    votes_.bar(bar.key, now_);
    summary_.barred_until = votes_.barred_until();
}

void Room::handle(const StewardCommand& command, RoomOutput&) {
    steward_.carry_out(command, game_);
}

void Room::handle(const command::VoteKick& vote, RoomOutput& out) {
    const auto refuse = [&](const char* reason) { out.events.emplace_back(CommandRefused{vote.id, reason}); };
    const Member* target = game_.seating().find(vote.target);
    if (!target || vote.target == vote.id)
        return refuse("you can only vote to kick someone else in this room");
    if (target->key == game_.settings().host_key) return refuse("the host can't be voted out");
    if (target->id == steward_.state().owner) return refuse("whoever runs the room can't be voted out");
    if (steward_.state().is_tie) return refuse("nobody can be voted out of a cup tie");
    game_.note_activity(vote.id);
    const KickVotes::Tally tally = votes_.cast(vote.id, *target, game_.seating(),
                                               game_.settings().idle_seconds * ticks_per_second, now_);
    handle(command::Announce{fmt::format("{} of {} votes to kick {}{}", tally.votes, tally.needed,
                                         names_of(target->players),
                                         tally.waits_for_the_result ? ", once this match is over" : "")},
           out);
    if (tally.votes >= tally.needed && !tally.waits_for_the_result) vote_out(target->key, out);
}

void Room::vote_out(const PublicKey& key, RoomOutput& out) {
    handle(command::Bar{key}, out);
    for (const Member& member : game_.seating().members()) {
        if (member.key == key) out.events.emplace_back(VotedOut{member.id});
    }
}

void Room::handle(const command::NoteActivity& note, RoomOutput&) {
    game_.note_activity(note.id);
}

void Room::handle(const command::Interrupt& interrupt, RoomOutput& out) {
    flow_->settle(game_, out.events);
    flow_->interrupt(game_, interrupt.why, out.events);
}

void Room::handle(const command::Reconfigure& change, RoomOutput&) {
    game_.reconfigure(change.settings, change.catalogue);
}

void Room::handle(const command::CancelMatch&, RoomOutput& out) {
    flow_->settle(game_, out.events);
    if (game_.is_decided()) flow_->interrupt(game_, Interruption::none, out.events);
    game_.discard_scoresheet();
    footage_.finish(out.events);
}

void Room::handle(const command::Close&, RoomOutput& out) {
    flow_->abandon(game_, out.events);
    footage_.finish(out.events);
    if (!steward_.owner_key() || game_.settings().named_by_server) return;
    RoomSettings again = game_.settings();
    again.owner = steward_.owner_key();
    again.state_at_first = {.ready_check = steward_.state().ready_check,
                            .team_names = steward_.state().team_names};
    out.events.emplace_back(RoomEmptied{std::move(again)});
}

void Room::wait_for_loaders(Outbox& outbox) {
    if (const Member* slow = loading_wait_.hold(game_))
        replication_.broadcast(
            ChatLine{.text = fmt::format("Waiting for {} to load.", slow->players.front().name)}, outbox);
}

void Room::unseat_an_idler(Outbox& outbox) {
    const Member* idler = game_.seating().idler_in_the_way(game_.settings().idle_seconds * ticks_per_second);
    if (!idler) return;
    const PersonId id = idler->id;
    game_.choose_seat(id, SeatChoice::watch);
    replication_.send(id, ChatLine{.text = "You were idle, so your seat went to someone who was waiting."},
                      outbox);
}

void Room::publish_changes(Outbox& outbox) {
    summary_.phase = game_.world().phase;
    summary_.mid_match = flow_->mid_match(game_);
    summary_.change_waits = game_.has_pending_change();
    summary_.idlers.clear();
    for (const Member& member : game_.seating().members()) {
        if (member.idle_ticks >= game_.settings().idle_seconds * ticks_per_second)
            summary_.idlers.push_back({member.id, member.idle_ticks});
    }
    summary_.score = goals_.score();
    summary_.owner_key = steward_.owner_key();
    summary_.ticks_played = game_.scoresheet().is_open() ? game_.scoresheet().ticks() : 0;
    summary_.pauses_spent = steward_.pause().spent();
    const bool pause_changed = summary_.state.paused != steward_.state().paused;
    if (summary_.state != steward_.state()) {
        summary_.state = steward_.state();
        roster_.reset();
    }
    if (std::exchange(published_revision_, game_.revision()) == game_.revision() && !pause_changed) return;

    const bool new_round = replication_.stage() != game_.shared_stage();
    if (new_round) replication_.begin_round(game_.shared_stage());
    for (const Member& member : game_.seating().members()) {
        if (new_round || pause_changed || replication_.seats_of(member.id) != member.seats)
            begin_epoch(member, outbox);
    }
    roster_.reset();
    summary_.settings = game_.settings();
    summary_.map = game_.map();
    summary_.ticks_allowed = outcome_of(game_.world(), game_.stage(), 0).ticks_allowed;
    summary_.seating = game_.seating();
    summary_.bots = static_cast<int>(std::ranges::count_if(
        game_.lineup().seats(), [](const Lineup::Seat& seat) { return seat.bot != nullptr; }));
}

void Room::begin_epoch(const Member& member, Outbox& outbox) {
    const RoomSettings& settings = game_.settings();
    const RoomState& state = steward_.state();
    RoomRequest this_room = settings.as_request();
    this_room.ready_check = state.ready_check;
    replication_.begin_epoch(member.id,
                             {.tick = game_.world().tick,
                              .room = settings.name,
                              .map = game_.map(),
                              .stage = game_.stage(),
                              .seats = member.seats,
                              .reopen = state.is_tie ? RoomRequest{} : this_room,  // only the cup opens a tie
                              .paused = state.paused,
                              .invite = settings.invite},
                             outbox);
    roster_.reset();
}

}  // namespace kickabout
