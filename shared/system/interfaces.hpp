#pragma once

#include <string>
#include <vector>

namespace kickabout {

struct NetworkInterface {
    std::string host;  // This is an address in figures, not a name.
    int prefix_bits = 0;
};

// Lists every address of either family on an interface that is up, loopback included.
std::vector<NetworkInterface> network_interfaces();

}  // namespace kickabout
