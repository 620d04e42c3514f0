#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include "shared/system/interfaces.hpp"

namespace kickabout {

std::vector<NetworkInterface> network_interfaces() {
    const auto host_of = [](const sockaddr* address) {
        return reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr;
    };
    std::vector<NetworkInterface> interfaces;
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return interfaces;
    for (const ifaddrs* entry = first; entry; entry = entry->ifa_next) {
        if (entry->ifa_addr && entry->ifa_addr->sa_family == AF_INET && (entry->ifa_flags & IFF_UP) != 0)
            interfaces.push_back({host_of(entry->ifa_addr), host_of(entry->ifa_netmask)});
    }
    freeifaddrs(first);
    return interfaces;
}

}  // namespace kickabout
