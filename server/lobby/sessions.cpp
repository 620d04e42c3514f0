#include "server/lobby/sessions.hpp"

#include "shared/protocol/codec.hpp"

namespace kickabout {

void Sessions::send(const PlayerSession& session, const ServerMessage& message) {
    if (session.is_welcomed()) transmit(*table_.find(session.id), Channel::control, encoded(message));
}

void Sessions::transmit(PlayerSession& session, Channel channel, const Bytes& bytes) {
    if (!session.link) return;
    const auto news = unsaved_news_.find(session.room);
    if (news == unsaved_news_.end() && session.held_back.empty())
        return transport_.send(*session.link, channel, bytes);
    if (news != unsaved_news_.end()) session.held_for_save = std::max(session.held_for_save, news->second);
    if (session.held_back.empty()) holding_.push_back(session.id);
    session.held_back.push_back({channel, bytes});
}

void Sessions::release(std::uint64_t save) {
    std::erase_if(unsaved_news_, [&](const auto& news) { return news.second <= save; });
    std::erase_if(holding_, [&](PersonId id) {
        PlayerSession* session = table_.find(id);
        if (!session || !session->link) return true;
        if (session->held_for_save > save) return false;
        for (const HeldMessage& message : std::exchange(session->held_back, {}))
            transport_.send(*session->link, message.channel, message.bytes);
        return true;
    });
}

void Sessions::tell_everyone(const Notice& notice) {
    const ServerMessage message = notice;
    for (const PlayerSession& session : table_) send(session, message);
}

PersonStatus Sessions::status_of(const PlayerSession& session, Rank rank) const {
    const RoomSummary* room = rooms_.find(session.room);
    PersonStatus status{static_cast<int>(session.id),
                        names_of(session.shown),
                        room ? room->settings.name : "",
                        session.key,
                        session.address,
                        session.link.has_value(),
                        {},
                        session.link ? transport_.kind_of(*session.link) : LinkKind::enet,
                        session.ping_ms,
                        rank};
    for (const Profile& player : session.shown) status.names.push_back(player.name);
    return status;
}

void Sessions::deliver(const Packet& packet) {
    PlayerSession* session = table_.find(packet.to);
    if (!session) return;
    session->epoch = packet.epoch;
    if (session->state == SessionState::in_room) transmit(*session, packet.channel, packet.bytes);
}

void Sessions::greet(PeerId peer, const Login& login, Time now) {
    PlayerSession& session = table_.greet(peer);
    session.key = transport_.key_of(peer);
    session.address = transport_.address_of(peer);
    session.login = login;
    session.last_heard = now;
    session.shown = session.players = {{login.name}};
}

void Sessions::restore(const SavedPerson& person, const Member& member, RoomId room, Duration held_for,
                       Time now) {
    PlayerSession& session = table_.restore(person.id, room);
    std::tie(session.key, session.address, session.token, session.players, session.bots,
             session.last_line_said) = std::tie(member.key, person.address, person.token, person.players,
                                                person.bots, person.last_line_said);
    session.show_as(member.players);
    session.away_since = session.last_heard = session.last_request = now;
    session.held_for = held_for;
}

// The old link is dropped without a word: if a game is still behind it, that dials again and gets a new seat.
void Sessions::link(PlayerSession& session, PlayerSession& greeted, Time now) {
    if (greeted.link) transport_.settle(*greeted.link);
    if (&session != &greeted) {
        if (session.link) {
            uploads_.forget(*session.link);
            transport_.drop(*session.link);
        }
        session.address = greeted.address;
        session.login = greeted.login;
        if (session.login.token != session.token) session.last_line_said = 0;
    }
    // The game may have died while its login waited, and must not pass for a second copy that is alive.
    session.last_heard =
        greeted.link ? std::max(greeted.last_heard, transport_.last_heard(*greeted.link)) : now;
    session.last_request = now;
    table_.link(session, greeted);
}

void Sessions::enter(PlayerSession& session, RoomId room, const std::vector<Profile>& players,
                     SeatChoice seat_choice, Time now, bool has_reservation, std::optional<Team> last_side) {
    exit_room(session, now);
    table_.join(session, room);
    rooms_.apply(room,
                 order::Enter{session.id, session.key, players, seat_choice, session.epoch, has_reservation,
                              last_side},
                 now);
    note_arrival(session);
}

// The arrival is reported at once, since they may be moved on again before the room's own events are read.
void Sessions::note_arrival(PlayerSession& session) {
    const RoomSummary* room = rooms_.find(session.room);
    if (!room) return;
    session.show_as(room->seating.member(session.id).players);
    // A player who let the server pick a character keeps the same one from door to door.
    for (std::size_t index = 0; index < std::min(session.players.size(), session.shown.size()); ++index) {
        std::string& character = session.players[index].character;
        if (character.empty()) character = session.shown[index].character;
    }
    publish_(PlayerJoined{session.identity(), room->settings.name});
}

void Sessions::resume(PlayerSession& session, Time now) {
    table_.join(session, session.room);
    rooms_.apply(session.room, order::Resync{session.id}, now);
}

void Sessions::lose_link(PeerId peer) {
    uploads_.forget(peer);
    if (PlayerSession* session = table_.on_link(peer)) table_.lose_link(*session);
}

void Sessions::leave_room(PlayerSession& session, Time now) {
    exit_room(session, now);
    table_.lose_room(session);
}

void Sessions::end(PlayerSession& session, const std::optional<Refused>& why, Time now) {
    if (const std::optional<PeerId> peer = session.link) {
        why ? turn_away(*peer, *why) : transport_.close(*peer);
        uploads_.forget(*peer);
    }
    exit_room(session, now);
    table_.end(session);
}

void Sessions::turn_away(PeerId peer, const Refused& why) {
    transport_.send(peer, Channel::control, encoded(why.as_message(true)));
    transport_.close(peer);
}

void Sessions::hang_up(PeerId peer, const Stopping& stopping) {
    transport_.send(peer, Channel::control, encoded(stopping));
    transport_.close(peer);
    lose_link(peer);
}

void Sessions::watch_links(Duration seat_held_for, Time now) {
    for (PlayerSession& session : table_) {
        if (!session.is_welcomed()) continue;
        if (session.link)
            session.last_heard = std::max(session.last_heard, transport_.last_heard(*session.link));
        if (session.room == 0) continue;
        const bool away = session.state != SessionState::in_room || session.silent(now) ||
                          (session.away_since && session.is_in_doubt());
        const Time since =
            session.state == SessionState::held ? session.last_heard : session.away_since.value_or(now);
        if (session.state != SessionState::in_room &&
            now - since > session.held_for.value_or(seat_held_for)) {
            leave_room(session, now);
        } else if (away != session.away_since.has_value()) {
            session.away_since = away ? std::optional(now) : std::nullopt;
            rooms_.apply(session.room, order::SetAway{session.id, away}, now);
        }
    }
}

void Sessions::note_stall(Duration length, Time now) {
    for (PlayerSession& session : table_) {
        if (!session.is_welcomed()) continue;
        session.last_heard += length;
        session.last_request += length;
        if (session.away_since) *session.away_since += length;
        session.doubted_until = now + away_after;
        const RoomSummary* room = rooms_.find(session.room);
        if (!room || !room->seating.side_played_for(session.key)) continue;
        session.away_since = session.away_since.value_or(now);
        rooms_.apply(session.room, order::SetAway{.id = session.id, .after_a_stall = true}, now);
    }
}

void Sessions::greet_afresh(Time now) {
    for (PlayerSession& session : table_) {
        if (session.state == SessionState::greeting) session.last_heard = now;
    }
}

void Sessions::exit_room(PlayerSession& session, Time now) {
    session.away_since.reset();
    const RoomSummary* room = rooms_.find(session.room);
    if (!room) return;
    publish_(PlayerLeft{session.identity(), room->settings.name});
    rooms_.apply(session.room, order::Exit{session.id}, now);
}

}  // namespace kickabout
