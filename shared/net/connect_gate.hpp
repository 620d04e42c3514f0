#pragma once

#include <array>

#include "shared/net/address.hpp"
#include "shared/net/rate_limit.hpp"

namespace kickabout {

// ENet gives a slot to any connect packet. The gate first has the sender prove that it can receive at its
// address, by coming back with a cookie, and keeps nothing in memory until it has.
class ConnectGate {
public:
    ConnectGate();

    std::uint32_t cookie_for(const Address& from, Time now) const;
    bool is_proof(std::uint32_t cookie, const Address& from, Time now) const;
    // Counts a proven sender's attempt, and says whether the sender is within its rate.
    bool may_connect(const Address& from, Time now);

    void set_people_per_address(int people) { people_per_address_ = people; }
    // Everyone behind a router may be dialling again while their old links linger, and a few more must get
    // far enough to be told of the limit.
    int slots_per_address() const { return 2 * people_per_address_ + 8; }

private:
    std::array<std::uint8_t, 16> secret_{};
    HostLimits<HostId> connects_;
    int people_per_address_ = 32;
};

}  // namespace kickabout
