#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "shared/system/interfaces.hpp"

namespace kickabout {
namespace {

std::span<const std::uint8_t> host_bytes_in(const sockaddr* address, int family) {
    if (family == AF_INET6) return reinterpret_cast<const sockaddr_in6*>(address)->sin6_addr.s6_addr;
    return {reinterpret_cast<const std::uint8_t*>(&reinterpret_cast<const sockaddr_in*>(address)->sin_addr),
            4};
}

}  // namespace

std::vector<NetworkInterface> network_interfaces() {
    std::vector<NetworkInterface> found;
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return found;
    for (const ifaddrs* entry = first; entry; entry = entry->ifa_next) {
        if (!entry->ifa_addr || !entry->ifa_netmask || (entry->ifa_flags & IFF_UP) == 0) continue;
        const int family = entry->ifa_addr->sa_family;
        if (family != AF_INET && family != AF_INET6) continue;
        std::array<char, INET6_ADDRSTRLEN> text{};
        inet_ntop(family, host_bytes_in(entry->ifa_addr, family).data(), text.data(), text.size());
        int bits = 0;
        for (const std::uint8_t byte : host_bytes_in(entry->ifa_netmask, family)) bits += std::popcount(byte);
        found.push_back({text.data(), bits});
    }
    freeifaddrs(first);
    return found;
}

}  // namespace kickabout
