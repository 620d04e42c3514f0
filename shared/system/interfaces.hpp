#pragma once

#include <cstdint>
#include <vector>

namespace kickabout {

struct NetworkInterface {
    std::uint32_t host = 0, netmask = 0;  // in network byte order
};

// Every IPv4 address on an interface that is up, loopback included.
std::vector<NetworkInterface> network_interfaces();

}  // namespace kickabout
