#include "server/lobby/lobby.hpp"

#include <fmt/core.h>

#include <utility>

#include "shared/protocol/codec.hpp"
#include "shared/protocol/text.hpp"
#include "shared/system/log.hpp"

namespace kickabout {
namespace {

std::string names_of(const std::vector<Profile>& players) {
    std::string names;
    for (const Profile& player : players) names += (names.empty() ? "" : ", ") + player.name;
    return players.empty() ? "a spectator" : names;
}

}  // namespace

Lobby::Lobby(const LobbySettings& settings, const Catalogue& catalogue, Transport& transport)
    : settings_(settings),
      transport_(transport),
      rooms_(catalogue, transport, settings.first_tick, settings.seed) {}

void Lobby::tick(Time now) {
    transport_.receive(now, [this, now](const Arrival& arrival) { handle(arrival, now); });
    for (auto& [peer, guest] : guests_) {
        if (now - guest.last_heard > (guest.room ? silence_limit : time_to_join)) {
            dismiss(peer, guest, "the server heard nothing from you for too long");
        }
    }
    rooms_.tick(now);
    transport_.flush();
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
    } else if (ClientMessage message; decode(arrival.bytes, message)) {
        std::visit([&](const auto& content) { handle(peer, guest, content); }, message);
    } else {
        dismiss(peer, guest, "the server could not understand your game; update both to the same version");
    }
}

void Lobby::handle(PeerId peer, Guest& guest, const Hello& hello) {
    guest.greeted = true;
    if (hello.protocol == protocol_version) return;
    dismiss(peer, guest,
            fmt::format("this server needs protocol version {} and your game has {}; {}", protocol_version,
                        hello.protocol,
                        hello.protocol < protocol_version ? "update your game"
                                                          : "ask the host to update the server"));
}

void Lobby::handle(PeerId peer, Guest& guest, const Join& join) {
    if (!guest.greeted) return dismiss(peer, guest, "your game did not say which protocol version it has");
    if (closed_because_) return dismiss(peer, guest, *closed_because_);
    leave_room(peer, guest);
    int places = std::max(1, static_cast<int>(join.players.size()));
    for (const auto& entry : guests_) places += entry.second.places();
    if (places > settings_.max_players) {
        return dismiss(
            peer, guest,
            fmt::format("the server is full ({} players); try again later, or ask the host to raise "
                        "--max-players",
                        settings_.max_players));
    }
    try {
        guest.room = &rooms_.find_or_open(join.request, static_cast<int>(join.players.size()));
    } catch (const std::runtime_error& error) {
        return dismiss(peer, guest, error.what());
    }
    guest.players = join.players;
    guest.room->join(peer, ++guest.epoch, join.players);
    log_info(fmt::format("{} joined {} from {}", names_of(guest.players), guest.room->settings().name,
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
    transport_.send(peer, Channel::control,
                    encoded(Goodbye{.reason = to_plain_text(reason, max_reason_characters)}));
    transport_.close(peer);
}

}  // namespace kickabout
