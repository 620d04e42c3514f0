#include "shared/net/enet_transport.hpp"

#include <enet/enet.h>
#include <fmt/core.h>

#include <cerrno>
#include <cstring>
#include <stdexcept>

#include <utility>
#include "shared/net/datagram_screen.hpp"
#include "shared/net/udp_socket.hpp"
#include "shared/protocol/codec.hpp"
#include "shared/system/platform.hpp"

namespace kickabout {
namespace {

constexpr std::size_t channel_count = static_cast<std::size_t>(Channel::last) + 1;
constexpr enet_uint32 mtu = 1200;
constexpr int server_receive_buffer_bytes = 4 << 20;
// A flood must not keep `receive` from returning.
constexpr enet_uint32 max_datagrams_per_receive = 8192;
constexpr std::size_t max_stamps_per_receive = 64;

// ENet's intercept callback has no pointer of ours.
thread_local EnetTransport* receiving = nullptr;

std::string explain_bind_failure(Address address, int error) {
    if (error == EADDRINUSE) {
        return fmt::format(
            "UDP port {} is already in use; stop the other server or choose another with --port",
            address.port);
    }
    return fmt::format("cannot listen on {} ({}); check --bind and --port", address.to_string(),
                       std::strerror(error));
}

void configure(ENetPeer& peer) {
    // The throttle answers a rise in ping by dropping snapshots and inputs, for a minute or more.
    enet_peer_throttle_configure(&peer, ENET_PEER_PACKET_THROTTLE_INTERVAL, ENET_PEER_PACKET_THROTTLE_SCALE,
                                 0);
    const auto patience_ms = static_cast<enet_uint32>(to_ms(silence_limit));
    enet_peer_timeout(&peer, 0, patience_ms, 2 * patience_ms);
    peer.mtu = std::min(peer.mtu, mtu);
}

}  // namespace

std::unique_ptr<EnetTransport> EnetTransport::listen(Address address, int peers,
                                                     std::size_t max_message_bytes) {
    auto transport = std::make_unique<EnetTransport>(address, std::min(peers, max_peers), max_message_bytes);
    enet_socket_set_option(transport->host_->socket, ENET_SOCKOPT_RCVBUF, server_receive_buffer_bytes);
    return transport;
}

std::unique_ptr<EnetTransport> EnetTransport::connect(Address server, std::size_t max_message_bytes) {
    const Address local = server.is_loopback() ? Address::loopback() : Address{};
    auto transport = std::make_unique<EnetTransport>(local, 1, max_message_bytes);
    transport->dial(server, 0);
    return transport;
}

void EnetTransport::dial(Address server, std::uint32_t cookie) {
    constexpr enet_uint32 first_resend_ms = 250;
    server_ = server;
    const ENetAddress remote{server.host, server.port};
    enet_peer_reset(host_->peers);  // also gives the slot our MTU
    enet_host_connect(host_, &remote, channel_count, cookie)->roundTripTime = first_resend_ms;
}

EnetTransport::EnetTransport(Address address, int peers, std::size_t max_message_bytes)
    : max_message_bytes_(max_message_bytes), last_heard_(peers), backlogs_(peers) {
    enet_initialize();
    const ENetAddress local{address.host, address.port};
    host_ = enet_host_create(&local, peers, channel_count, 0, 0);
    if (!host_) throw std::runtime_error(explain_bind_failure(address, errno));
    host_->mtu = mtu;
    host_->maximumWaitingData = 4 * max_message_bytes;
    host_->intercept = [](ENetHost*, ENetEvent*) { return receiving->admit_datagram() ? 0 : 1; };
}

EnetTransport::~EnetTransport() {
    enet_host_destroy(host_);
    enet_deinitialize();
}

bool EnetTransport::admit_datagram() {
    const Address from{host_->receivedAddress.host, host_->receivedAddress.port};
    const std::span datagram(host_->receivedData, host_->receivedDataLength);
    if (is_unconnected(datagram)) {
        handle_unconnected(from, datagram);
        return false;
    }
    const auto slot = screen_datagram(datagram, max_message_bytes_);
    if (slot == ENET_PROTOCOL_MAXIMUM_PEER_ID) return !server_ && admit_connect(from, datagram);
    if (!slot || *slot >= last_heard_.size()) return false;
    // Both ends read their socket once a tick, so only the system's stamp can give a true ping.
    // Reading it is a system call, so a busy server takes its peers in turn.
    const bool stamped = (*slot + receives_) % (1 + host_->connectedPeers / max_stamps_per_receive) == 0;
    last_heard_[*slot] = stamped ? Clock::now() - age_of_last_datagram(host_->socket) : Time{};
    return true;
}

bool EnetTransport::admit_connect(Address from, std::span<const std::uint8_t> datagram) {
    const std::optional<ConnectAttempt> attempt = connect_attempt_in(datagram);
    if (!attempt) return false;
    const Time now = Clock::now();
    if (gate_.is_proof(attempt->cookie, from, now)) return gate_.make_way(*host_, from, now);
    send_datagram(socket(), from, encoded(Challenge{attempt->connect_id, gate_.cookie_for(from, now)}));
    return false;
}

void EnetTransport::handle_unconnected(Address from, std::span<const std::uint8_t> datagram) {
    Unconnected message;
    if (!decode(datagram, message)) return;
    if (const auto* query = std::get_if<ServerQuery>(&message)) on_query(from, *query);
    const auto* challenge = std::get_if<Challenge>(&message);
    if (challenge && from == server_ && host_->peers->state == ENET_PEER_STATE_CONNECTING &&
        challenge->connect_id == ENET_NET_TO_HOST_32(host_->peers->connectID))
        cookie_to_return_ = challenge->cookie;
}

void EnetTransport::receive(Time, const Handler& handle) {
    ++receives_;
    const enet_uint32 at_start = host_->totalReceivedPackets;
    for (enet_uint32 errors = 0;;) {
        const enet_uint32 before = host_->totalReceivedPackets;
        const bool may_read = before - at_start + errors < max_datagrams_per_receive;
        ENetEvent event;
        receiving = this;
        const int result =
            may_read ? enet_host_service(host_, &event, 0) : enet_host_check_events(host_, &event);
        if (const auto cookie = std::exchange(cookie_to_return_, std::nullopt);
            cookie && server_ && result <= 0)
            dial(*server_, *cookie);
        if (result <= 0) {
            // Neither means that the socket is empty, but a send can fail for as long as the network is down.
            errors += result < 0 ? max_datagrams_per_receive / 16 : 0;
            if (!may_read || (result == 0 && host_->totalReceivedPackets == before)) return;
            continue;
        }
        TransportEvent ours{.peer = event.peer->incomingPeerID,
                            .at = last_heard_[event.peer->incomingPeerID]};
        const std::unique_ptr<ENetPacket, void (*)(ENetPacket*)> packet(event.packet, enet_packet_destroy);
        if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            ours.channel = static_cast<Channel>(event.channelID);
            ours.bytes = {packet->data, packet->dataLength};
        } else if (event.type == ENET_EVENT_TYPE_CONNECT) {
            configure(*event.peer);
            ours.kind = TransportEvent::Kind::connected;
        } else {
            ours.kind = TransportEvent::Kind::disconnected;
        }
        handle(ours);
    }
}

void EnetTransport::send(PeerId peer, Channel channel, std::span<const std::uint8_t> bytes) {
    ENetPeer& target = host_->peers[peer];
    target.packetThrottle = target.packetThrottleLimit = ENET_PEER_PACKET_THROTTLE_SCALE;
    const enet_uint32 flags =
        channel == Channel::state ? ENET_PACKET_FLAG_UNSEQUENCED : ENET_PACKET_FLAG_RELIABLE;
    ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(), flags);
    if (channel == Channel::control) {
        backlogs_[peer] += bytes.size();
        packet->userData = &backlogs_[peer];
        packet->freeCallback = [](ENetPacket* done) {
            *static_cast<std::size_t*>(done->userData) -= done->dataLength;
        };
    }
    if (enet_peer_send(&target, static_cast<enet_uint8>(channel), packet) != 0) enet_packet_destroy(packet);
}

void EnetTransport::flush() {
    enet_host_flush(host_);
    traffic_.bytes_in += std::exchange(host_->totalReceivedData, 0);
    traffic_.bytes_out += std::exchange(host_->totalSentData, 0);
}

void EnetTransport::close(PeerId peer) {
    enet_peer_disconnect_later(&host_->peers[peer], 0);
}

void EnetTransport::drop(PeerId peer) {
    enet_peer_disconnect_now(&host_->peers[peer], 0);
}

PeerAddress EnetTransport::address_of(PeerId peer) const {
    return Address{host_->peers[peer].address.host, host_->peers[peer].address.port}.as_peer();
}

Address EnetTransport::local_address() const {
    return {host_->address.host, host_->address.port};
}

int EnetTransport::socket() const {
    return host_->socket;
}

}  // namespace kickabout
