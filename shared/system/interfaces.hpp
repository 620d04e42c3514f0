#pragma once

#include <string>
#include <vector>

namespace kickabout {

struct NetworkInterface {
    std::string host;  // in figures
    int prefix_bits = 0;
};

// Every address of either family on an interface that is up, loopback included.
std::vector<NetworkInterface> network_interfaces();

}  // namespace kickabout
