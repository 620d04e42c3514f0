#include "shared/net/connect_gate.hpp"

#include <sodium.h>

#include <bit>
#include <cstring>

#include "shared/net/keys.hpp"

namespace kickabout {
namespace {

// A cookie is good for the period in which it was made, and the next.
constexpr Duration cookie_period = std::chrono::seconds(15);

}  // namespace

ConnectGate::ConnectGate() {
    fill_unguessably(secret_);
}

std::uint32_t ConnectGate::cookie_for(const Address& from, Time now) const {
    std::array<std::int64_t, 4> facts{from.port, now.time_since_epoch() / cookie_period};
    std::memcpy(&facts[2], from.host.bytes().data(), from.host.bytes().size());
    std::array<std::uint8_t, crypto_shorthash_BYTES> hash{};
    crypto_shorthash(hash.data(), reinterpret_cast<const std::uint8_t*>(facts.data()), sizeof facts,
                     secret_.data());
    return static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(hash));
}

bool ConnectGate::is_proof(std::uint32_t cookie, const Address& from, Time now) const {
    return cookie == cookie_for(from, now) || cookie == cookie_for(from, now - cookie_period);
}

bool ConnectGate::may_connect(const Address& from, Time now) {
    return from.is_loopback() ||
           connects_.take(from.host.host(), {2 * slots_per_address(), std::chrono::milliseconds(250)}, now);
}

}  // namespace kickabout
