#include "shared/net/connect_gate.hpp"

#include <enet/enet.h>
#include <sodium.h>

#include <bit>

#include "shared/net/keys.hpp"

namespace kickabout {
namespace {

// A cookie is good for the period in which it was made, and the next.
constexpr Duration cookie_period = std::chrono::seconds(15);

}  // namespace

ConnectGate::ConnectGate() {
    fill_unguessably(secret_);
}

std::uint32_t ConnectGate::cookie_for(Address from, Time now) const {
    const std::array<std::int64_t, 3> facts{from.host, from.port, now.time_since_epoch() / cookie_period};
    std::array<std::uint8_t, crypto_shorthash_BYTES> hash{};
    crypto_shorthash(hash.data(), reinterpret_cast<const std::uint8_t*>(facts.data()), sizeof facts,
                     secret_.data());
    return static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(hash));
}

bool ConnectGate::is_proof(std::uint32_t cookie, Address from, Time now) const {
    return cookie == cookie_for(from, now) || cookie == cookie_for(from, now - cookie_period);
}

bool ConnectGate::make_way(ENetHost& host, Address from, Time now) {
    // Everyone behind a router may be dialling again while their old links linger, and a few more
    // must get far enough to be told of the limit.
    const int max_slots = 2 * people_per_address_ + 8;
    if (!from.is_loopback() &&
        !connects_.take(from.host, {2 * max_slots, std::chrono::milliseconds(250)}, now))
        return false;

    int own_slots = 0;
    bool any_free = false;
    ENetPeer *oldest_half_open = nullptr, *own_half_open = nullptr;
    for (ENetPeer& peer : std::span(host.peers, host.peerCount)) {
        any_free |= peer.state == ENET_PEER_STATE_DISCONNECTED;
        const bool own = peer.state != ENET_PEER_STATE_DISCONNECTED && peer.address.host == from.host;
        own_slots += own;
        // One that has not been answered yet is the newest of all.
        if (peer.state != ENET_PEER_STATE_ACKNOWLEDGING_CONNECT || peer.lastSendTime == 0) continue;
        if (own) own_half_open = &peer;
        if (!oldest_half_open || peer.lastSendTime < oldest_half_open->lastSendTime) oldest_half_open = &peer;
    }
    const bool over_limit = own_slots >= max_slots && !from.is_loopback();
    if (any_free && !over_limit) return true;
    ENetPeer* const evicted = over_limit ? own_half_open : oldest_half_open;
    if (evicted) enet_peer_reset(evicted);
    return evicted != nullptr;
}

}  // namespace kickabout
