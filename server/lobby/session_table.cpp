#include "server/lobby/session_table.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace kickabout {

void PlayerSession::show_as(std::vector<Profile> profiles) {
    shown = std::move(profiles);
    name_keys.clear();
    for (const Profile& player : shown) name_keys.emplace_back(player.name);
}

Identity PlayerSession::identity() const {
    Identity who{{}, key, address.text, address.host.text(), id, address.is_proxy};
    for (const Profile& player : shown) who.names.push_back(player.name);
    return who;
}

void SessionTable::sweep() {
    if (std::exchange(any_gone_, false))
        sessions_.remove_if([](const PlayerSession& session) { return session.state == SessionState::gone; });
}

int SessionTable::places(const std::optional<HostId>& host) const {
    int places = 0;
    for (const PlayerSession& session : sessions_) {
        if (session.is_welcomed() && (!host || session.address.host == *host))
            places += static_cast<int>(session.players.size());
    }
    return places;
}

int SessionTable::connected() const {
    int players = 0;
    for (const PlayerSession& session : sessions_) {
        if (session.is_welcomed() && session.link) players += static_cast<int>(session.players.size());
    }
    return players;
}

bool SessionTable::is_name_taken(const NameKey& name, const PlayerSession& except) const {
    const auto is_alike = [&](const NameKey& other) { return other.looks_like(name); };
    return std::ranges::any_of(sessions_, [&](const PlayerSession& other) {
        return &other != &except && other.room != 0 && std::ranges::any_of(other.name_keys, is_alike);
    });
}

PlayerSession* SessionTable::find(PersonId id) {
    const auto found = by_id_.find(id);
    return found == by_id_.end() ? nullptr : found->second;
}

std::optional<PublicKey> SessionTable::key_of_departed(const std::string& id) const {
    const auto found = std::ranges::find_if(departed_, [&](const auto& entry) {
        return entry.second != 0 && !by_id_.contains(entry.second) && std::to_string(entry.second) == id;
    });
    return found == departed_.end() ? std::nullopt : std::optional(found->first);
}

PlayerSession* SessionTable::on_link(PeerId peer) {
    return peer < by_link_.size() ? by_link_[peer] : nullptr;
}

PlayerSession& SessionTable::restore(PersonId id, RoomId room) {
    sessions_.push_back({.state = SessionState::held, .id = id, .room = room});
    return *(by_id_[id] = &sessions_.back());
}

PlayerSession& SessionTable::greet(PeerId peer) {
    PlayerSession& session = sessions_.emplace_back();
    set_link(session, peer);
    return session;
}

void SessionTable::link(PlayerSession& session, PlayerSession& greeted) {
    change(session, SessionChange::linked);
    if (&session != &greeted) {
        const std::optional<PeerId> peer = greeted.link;
        end(greeted);
        return set_link(session, peer);
    }
    session.id = id_for(session.key);
    by_id_[session.id] = &session;
}

PersonId SessionTable::id_for(const PublicKey& key) {
    for (auto& entry : departed_) {
        if (entry.second != 0 && entry.first == key && !by_id_.contains(entry.second))
            return std::exchange(entry.second, 0);
    }
    do {
        last_id_ = last_id_ % max_id + 1;
    } while (by_id_.contains(last_id_));
    return last_id_;
}

void SessionTable::join(PlayerSession& session, RoomId room) {
    change(session, SessionChange::joined);
    session.room = room;
    session.held_for.reset();
}

void SessionTable::change(PlayerSession& session, SessionChange change) {
    using enum SessionState;
    const std::optional<SessionState> next = state_after(session.state, change);
    if (!next)
        throw std::logic_error(fmt::format("a session in state {} can't take change {}",
                                           static_cast<int>(session.state), static_cast<int>(change)));
    session.state = *next;
    if (*next == held || *next == gone) set_link(session, std::nullopt);
    if (*next == downloading || *next == gone) session.room = 0;
    if (*next == gone && by_id_.erase(session.id) > 0)
        departed_[departures_++ % departed_.size()] = {session.key, session.id};
    any_gone_ |= *next == gone;
}

void SessionTable::set_link(PlayerSession& session, std::optional<PeerId> peer) {
    if (session.link) by_link_[*session.link] = nullptr;
    session.link = peer;
    session.held_back.clear();
    if (!peer) return;
    if (*peer >= by_link_.size()) by_link_.resize(*peer + 1);
    by_link_[*peer] = &session;
}

}  // namespace kickabout
