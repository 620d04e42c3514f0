#include <array>

#include "shared/system/interfaces.hpp"
#include "shared/system/socket_api.hpp"
#include "shared/system/sockets.hpp"

// These come after Winsock, which they need.
#include <iphlpapi.h>

namespace kickabout {

std::vector<NetworkInterface> network_interfaces() {
    start_sockets();
    std::vector<IP_ADAPTER_ADDRESSES> adapters;
    ULONG bytes = 16 << 10, result = ERROR_BUFFER_OVERFLOW;
    while (result == ERROR_BUFFER_OVERFLOW) {
        adapters.resize(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
        result = GetAdaptersAddresses(
            AF_UNSPEC, GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_DNS_SERVER | GAA_FLAG_SKIP_MULTICAST, nullptr,
            adapters.data(), &bytes);
    }
    std::vector<NetworkInterface> found;
    for (const auto* adapter = result == NO_ERROR ? adapters.data() : nullptr; adapter;
         adapter = adapter->Next) {
        if (adapter->OperStatus != IfOperStatusUp) continue;
        for (const auto* entry = adapter->FirstUnicastAddress; entry; entry = entry->Next) {
            std::array<char, INET6_ADDRSTRLEN> text{};
            getnameinfo(entry->Address.lpSockaddr, entry->Address.iSockaddrLength, text.data(),
                        static_cast<DWORD>(text.size()), nullptr, 0, NI_NUMERICHOST);
            const std::string with_zone = text.data();
            found.push_back({with_zone.substr(0, with_zone.find('%')), entry->OnLinkPrefixLength});
        }
    }
    return found;
}

}  // namespace kickabout
