#include "server/lobby/lobby.hpp"

#include <fmt/core.h>

#include <utility>

#include "shared/protocol/codec.hpp"
#include "shared/system/log.hpp"
#include "shared/system/text.hpp"

namespace kickabout {
namespace {

std::string names_of(const std::vector<Profile>& players) {
    std::string names;
    for (const Profile& player : players) names += (names.empty() ? "" : ", ") + player.name;
    return players.empty() ? "a spectator" : names;
}

}  // namespace

Lobby::Lobby(const LobbySettings& settings, Catalogue catalogue, Transport& transport)
    : settings_(settings),
      transport_(transport),
      catalogue_(std::move(catalogue)),
      art_(catalogue_),
      uploads_(transport, settings.download_bytes_per_second),
      rooms_(catalogue_, transport, settings.first_tick, settings.seed) {}

void Lobby::tick(Time now) {
    now_ = now;
    transport_.receive(now, [this, now](const Arrival& arrival) { handle(arrival, now); });
    for (auto& [peer, guest] : guests_) {
        // Between its hello and a room, as while it downloads, a client has nothing to say.
        const bool must_speak = guest.room || !guest.greeted;
        if (must_speak && now - guest.last_heard > silence_limit)
            dismiss(peer, guest, "the server heard nothing from you for too long");
    }
    std::vector<Departure> departures;
    rooms_.tick(now, departures);
    for (const auto& [peer, to] : departures) {
        Guest& guest = guests_.at(peer);
        move(peer, guest,
             {.mode = to.mode,
              .team_size = to.team_size,
              .map = to.map,
              .rules = to.rules,
              .bots = guest.bots});
    }
    uploads_.tick(art_);
    transport_.flush();
}

void Lobby::reload(Catalogue catalogue) {
    art_ = PublishedArt(catalogue);
    catalogue_ = std::move(catalogue);
    for (const auto& [peer, guest] : guests_) {
        if (guest.places() > 0)
            transport_.send(peer, Channel::control, encoded(Welcome{art_.manifest_blob()}));
    }
    rooms_.refresh();
}

void Lobby::close(const std::string& reason) {
    closed_because_ = reason;
    for (auto& [peer, guest] : guests_) dismiss(peer, guest, reason);
}

void Lobby::handle(const Arrival& arrival, Time now) {
    const PeerId peer = arrival.peer;
    if (arrival.kind != Arrival::Kind::message) {
        // A slot can be reused without a word about its last peer.
        if (const auto gone = guests_.extract(peer)) leave_room(peer, gone.mapped());
        uploads_.forget(peer);
        if (arrival.kind == Arrival::Kind::connected) guests_[peer].last_heard = now;
        return;
    }
    const auto found = guests_.find(peer);
    if (found == guests_.end() || found->second.dismissed) return;
    Guest& guest = found->second;

    if (arrival.channel == Channel::state) {
        InputPacket packet;
        if (!guest.room || !decode(arrival.bytes, packet)) return;
        guest.last_heard = now;
        guest.room->receive(peer, packet, arrival.at);
    } else if (ClientMessage message;
               decode(arrival.bytes, message) && (guest.greeted || std::holds_alternative<Hello>(message))) {
        std::visit([&](const auto& content) { handle(peer, guest, content); }, message);
    } else {
        dismiss(peer, guest, "the server could not understand your game; update both to the same version");
    }
}

void Lobby::handle(PeerId peer, Guest& guest, const Hello& hello) {
    if (hello.protocol != protocol_version) {
        const char* advice =
            hello.protocol < protocol_version ? "update your game" : "ask the host to update the server";
        return dismiss(peer, guest,
                       fmt::format("this server needs protocol version {} and your game has {}; {}",
                                   protocol_version, hello.protocol, advice));
    }
    if (closed_because_) return dismiss(peer, guest, *closed_because_);
    if (std::exchange(guest.greeted, true) || dismiss_if_over_full(peer, guest)) return;
    transport_.send(peer, Channel::control, encoded(Welcome{art_.manifest_blob()}));
}

void Lobby::handle(PeerId peer, Guest& guest, const Join& join) {
    if (guest.room) return;
    guest.players = join.players;
    guest.bots = join.request.bots;
    if (!dismiss_if_over_full(peer, guest)) move(peer, guest, join.request);
}

void Lobby::handle(PeerId peer, Guest& guest, const ChangeRoom& change) {
    if (guest.room) move(peer, guest, change.request);
}

void Lobby::handle(PeerId peer, Guest& guest, const Fetch& fetch) {
    if (!uploads_.request(peer, fetch.digest))
        dismiss(peer, guest, "your game asked for too many files at once");
}

bool Lobby::dismiss_if_over_full(PeerId peer, Guest& guest) {
    int places = 0;
    for (const auto& entry : guests_) places += entry.second.places();
    if (places <= settings_.max_players) return false;
    dismiss(peer, guest, "the server is full; try again later, or ask the host to raise --max-players");
    return true;
}

void Lobby::move(PeerId peer, Guest& guest, const RoomRequest& request) {
    Room* room = nullptr;
    try {
        room = &rooms_.find_or_open(request, static_cast<int>(guest.players.size()));
    } catch (const std::runtime_error& error) {
        if (!guest.room) return dismiss(peer, guest, error.what());
        return transport_.send(peer, Channel::control,
                               encoded(Notice{to_plain_text(error.what(), max_reason_characters)}));
    }
    leave_room(peer, guest);
    guest.room = room;
    guest.last_heard = now_;
    const std::vector<Profile> settled = room->join(peer, guest.epoch, guest.players);
    // A player who left it to the server still stays the same person from room to room.
    for (std::size_t index = 0; index < settled.size(); ++index) {
        if (guest.players[index].character.empty()) guest.players[index].character = settled[index].character;
    }
    log_info(fmt::format("{} joined {} from {}", names_of(guest.players), room->settings().name,
                         transport_.address_of(peer).to_string()));
}

void Lobby::leave_room(PeerId peer, Guest& guest) {
    if (!guest.room) return;
    log_info(fmt::format("{} left {}", names_of(guest.players), guest.room->settings().name));
    std::exchange(guest.room, nullptr)->leave(peer);
}

void Lobby::dismiss(PeerId peer, Guest& guest, const std::string& reason) {
    if (std::exchange(guest.dismissed, true)) return;
    leave_room(peer, guest);
    uploads_.forget(peer);
    transport_.send(peer, Channel::control,
                    encoded(Goodbye{.reason = to_plain_text(reason, max_reason_characters)}));
    transport_.close(peer);
}

}  // namespace kickabout
