#pragma once

#include <string_view>

#include "shared/net/ip_address.hpp"

namespace kickabout {

constexpr std::uint16_t default_port = 7760, default_web_port = 7780;

struct Address {
    IpAddress host;
    std::uint16_t port = 0;
    std::uint32_t zone = 0;  // This is the interface of a link-local host.

    static Address loopback(std::uint16_t port = 0) { return {IpAddress::loopback(), port}; }
    bool is_loopback() const { return host.is_loopback(); }
    // Says where to open a socket that talks to this address, and is no more exposed than it need be.
    Address own_end() const;
    std::string to_string() const;
    PeerAddress as_peer() const { return {host.host(), to_string(), is_loopback()}; }

    auto operator<=>(const Address&) const = default;
};

struct HostAndPort {
    std::string host;  // It has no brackets.
    std::uint16_t port = default_port;

    std::string to_string() const;
};

// Reads "HOST[:PORT]", "[IPV6][:PORT]" or a bare IPv6 address. Throws a UsageError.
HostAndPort parse_host_and_port(std::string_view text);

// Looks the name up, for a few seconds at most. Of the addresses that this machine has a route to, it prefers
// IPv4, which is all that a forwarded port takes. Throws if there is no such host.
Address resolve(const HostAndPort& name);

}  // namespace kickabout
