#pragma once

#include <array>
#include <cstdint>

#include "shared/net/peer_address.hpp"

namespace kickabout {

// Of either family, with no port.
class IpAddress {
public:
    static std::optional<IpAddress> parse(const std::string& text);

    bool is_v4() const;
    std::string text() const;
    // With all but its first `bits` cleared.
    IpAddress network(int bits) const;
    // An IPv6 household has a whole /64.
    HostId host() const;
    bool operator==(const IpAddress&) const = default;

private:
    std::array<std::uint8_t, 16> bytes_{};  // IPv4 is held as ::ffff:A.B.C.D
};

// "192.0.2.7", "10.0.0.0/8" or "2001:db8::/32".
struct IpRange {
    static std::optional<IpRange> parse(const std::string& text);
    bool contains(const IpAddress& address) const {
        return address.is_v4() == first.is_v4() && address.network(bits) == first;
    }

    IpAddress first;
    int bits = 0;
};

}  // namespace kickabout
