#pragma once

#include <span>

#include "shared/net/ip_address.hpp"

namespace kickabout {

// Any of these shows that a request has come through a proxy.
inline constexpr std::array forwarding_headers{"X-Forwarded-For",  "Forwarded",         "X-Real-IP",
                                               "X-Forwarded-Host", "X-Forwarded-Proto", "Via",
                                               "CF-Connecting-IP", "True-Client-IP"};

bool is_trusted(const IpAddress& address, std::span<const IpRange> proxies);

// Finds who sent a request that came from `peer`. Each proxy adds to X-Forwarded-For, so the list is read
// from its end, and believed only as far as those who wrote it are trusted.
IpAddress sender_of(IpAddress peer, std::string_view forwarded_for, std::span<const IpRange> proxies);

// Says whether what `sender_of` found is a proxy, and not the visitor. Loopback always is, since a tunnel
// need add no header. `is_forwarded` is whether the request has any of the `forwarding_headers`.
bool stands_for_others(const IpAddress& sender, std::string_view forwarded_for, bool is_forwarded);

}  // namespace kickabout
