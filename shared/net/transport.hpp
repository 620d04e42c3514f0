#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>

#include "shared/net/peer_address.hpp"
#include "shared/protocol/channel.hpp"
#include "shared/system/clock.hpp"

namespace kickabout {

// An id is reused once its peer has gone. To a client, the server is peer 0.
using PeerId = std::uint16_t;

struct TransportEvent {
    enum class Kind { connected, message, disconnected };

    Kind kind = Kind::message;
    PeerId peer = 0;
    Channel channel = Channel::control;
    std::span<const std::uint8_t> bytes;  // They are valid only during the call.
    Time at;  // This peer's latest state message reached the machine then. It is long ago if unknown.
};

// Counts of UDP payload.
struct Traffic {
    std::int64_t bytes_in = 0, bytes_out = 0;

    void operator+=(const Traffic& more) {
        bytes_in += more.bytes_in;
        bytes_out += more.bytes_out;
    }
};

// What carries a peer's inputs and snapshots.
enum class LinkKind : std::uint8_t { enet, websocket, webrtc, memory };

constexpr const char* name_of(LinkKind kind) {
    return std::array{"enet", "websocket", "webrtc", "memory"}[static_cast<std::size_t>(kind)];
}

// Either end of the game's connections.
class Transport {
public:
    using Handler = std::function<void(const TransportEvent&)>;

    virtual ~Transport() = default;

    // Hands over all that has arrived, without waiting. `handle` may send and close.
    virtual void receive(Time now, const Handler& handle) = 0;
    virtual void send(PeerId peer, Channel channel, std::span<const std::uint8_t> bytes) = 0;
    virtual void flush() = 0;
    // Delivers what was sent, then disconnects. Both ends then get `disconnected`.
    virtual void close(PeerId peer) = 0;
    // Forgets the peer at once. Only the other end may get `disconnected`.
    virtual void drop(PeerId peer) = 0;
    // Counts the bytes sent on the control channel that the peer has not yet acknowledged.
    virtual std::size_t backlog(PeerId peer) const = 0;
    virtual PeerAddress address_of(PeerId peer) const = 0;
    virtual LinkKind kind_of(PeerId) const { return LinkKind::enet; }
    virtual Traffic traffic() const { return {}; }
};

// Either end gives up on the other after this long without a message.
constexpr Duration silence_limit = std::chrono::seconds(10);

}  // namespace kickabout
