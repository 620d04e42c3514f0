#pragma once

#include <span>

#include "shared/net/ip_address.hpp"

namespace kickabout {

bool is_trusted(const IpAddress& address, std::span<const IpRange> proxies);

// Who sent a request that came from `peer`. Each proxy adds to X-Forwarded-For, so the list is read from its
// end, and believed only as far as those who wrote it are trusted.
IpAddress sender_of(IpAddress peer, std::string_view forwarded_for, std::span<const IpRange> proxies);

}  // namespace kickabout
