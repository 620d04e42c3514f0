#pragma once

#include <array>

#include "shared/net/address.hpp"
#include "shared/net/rate_limit.hpp"

struct _ENetHost;

namespace kickabout {

// ENet gives a slot to any connect packet. The gate first has the sender prove that it can receive at its
// address, by coming back with a cookie, and keeps nothing in memory until it has.
class ConnectGate {
public:
    ConnectGate();

    std::uint32_t cookie_for(Address from, Time now) const;
    bool is_proof(std::uint32_t cookie, Address from, Time now) const;
    // Whether a proven sender is within its limits. If so, frees a slot for it if need be.
    bool make_way(_ENetHost& host, Address from, Time now);

    void set_people_per_address(int people) { people_per_address_ = people; }

private:
    std::array<std::uint8_t, 16> secret_{};
    HostLimits<std::uint32_t> connects_;
    int people_per_address_ = 32;
};

}  // namespace kickabout
