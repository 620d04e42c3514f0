#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "shared/net/peer_address.hpp"

namespace kickabout {

constexpr std::uint16_t default_port = 7760;

// IPv4, which is all that ENet speaks.
struct Address {
    std::uint32_t host = 0;  // in network byte order; 0 is every interface
    std::uint16_t port = 0;

    static Address loopback(std::uint16_t port = 0);
    bool is_loopback() const;
    // In a range that the internet does not route.
    bool is_private() const;
    std::string host_text() const;
    std::string to_string() const;
    PeerAddress as_peer() const { return {HostId(host_text()), to_string(), is_loopback()}; }

    bool operator==(const Address&) const = default;
};

struct HostAndPort {
    std::string host;
    std::uint16_t port = default_port;

    std::string to_string() const { return host + ":" + std::to_string(port); }
};

std::optional<std::uint32_t> parse_ipv4(const std::string& text);

// Reads "HOST[:PORT]". Throws a UsageError.
HostAndPort parse_host_and_port(std::string_view text);

// Looks the name up, for a few seconds at most. Throws if there is no such host.
Address resolve(const HostAndPort& name);

}  // namespace kickabout
