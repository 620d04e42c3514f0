#include <fmt/format.h>
#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <miniupnpc/upnperrors.h>

#include <array>
#include <utility>

#include "server/router/router.hpp"

namespace kickabout {
namespace {

constexpr int search_ms = 2000, max_devices = 8, outside_ports_to_try = 10;
constexpr int port_is_taken = 718, only_permanent_leases = 725;

class UpnpRouter final : public Router {
public:
    // The library prefers a connected service. A router often lists one for each kind of line.
    UpnpRouter(UPNPDev* devices, const IpAddress& own) {
        std::array<char, 64> facing{};
#if MINIUPNPC_API_VERSION >= 18
        std::array<char, 64> outside{};
        UPNP_GetValidIGD(devices, &urls_, &data_, facing.data(), facing.size(), outside.data(),
                         outside.size());
#else
        UPNP_GetValidIGD(devices, &urls_, &data_, facing.data(), facing.size());
#endif
        own_ = own.is_any() ? facing.data() : own.text();
    }
    UpnpRouter(const UpnpRouter&) = delete;
    ~UpnpRouter() override {
        FreeUPNPUrls(&urls_);
    }

    // Televisions and printers answer a search too.
    bool is_gateway() const {
        return urls_.controlURL && *service() != '\0';
    }

    IpAddress outside_address() override {
        std::array<char, 64> text{};
        UPNP_GetExternalIPAddress(urls_.controlURL, service(), text.data());
        return IpAddress::parse(text.data()).value_or(IpAddress());
    }

    std::uint16_t forward(const ForwardedPort& port, int lease_seconds) override {
        for (ForwardedPort wanted = port;; ++wanted.outside) {
            int result = add(wanted, lease_seconds);
            if (result == only_permanent_leases) result = add(wanted, 0);
            if (result == UPNPCOMMAND_SUCCESS) return wanted.outside;
            if (result == port_is_taken &&
                wanted.outside < std::min(port.outside + outside_ports_to_try, 65535))
                continue;
            const char* name = strupnperror(result);
            throw RouterRefusal(fmt::format("UPnP error {}{}{}", result, name ? ", " : "", name ? name : ""));
        }
    }

    void remove(const ForwardedPort& port) override {
        UPNP_DeletePortMapping(urls_.controlURL, service(), std::to_string(port.outside).c_str(),
                               port.is_tcp() ? "TCP" : "UDP", nullptr);
    }

private:
    const char* service() const {
        return data_.first.servicetype;
    }

    int add(const ForwardedPort& port, int lease_seconds) const {
        return UPNP_AddPortMapping(urls_.controlURL, service(), std::to_string(port.outside).c_str(),
                                   std::to_string(port.inside).c_str(), own_.c_str(), "Kickabout",
                                   port.is_tcp() ? "TCP" : "UDP", nullptr,
                                   std::to_string(lease_seconds).c_str());
    }

    UPNPUrls urls_{};
    IGDdatas data_{};
    std::string own_;
};

}  // namespace

std::unique_ptr<Router> find_upnp_router(const IpAddress& own) {
    constexpr std::array<const char*, 3> kinds{"urn:schemas-upnp-org:device:InternetGatewayDevice:1",
                                               "urn:schemas-upnp-org:device:InternetGatewayDevice:2",
                                               nullptr};
    constexpr int ipv6 = 0, hops = 2, all_kinds_at_once = 1;
    const std::string from = own.text();
    using Devices = std::unique_ptr<UPNPDev, void (*)(UPNPDev*)>;
    const Devices devices(
        upnpDiscoverDevices(kinds.data(), search_ms, own.is_any() ? nullptr : from.c_str(), "",
                            UPNP_LOCAL_PORT_ANY, ipv6, hops, nullptr, all_kinds_at_once),
        freeUPNPDevlist);
    if (!devices) return nullptr;
    // Each device may keep us waiting, so the list is cut short.
    UPNPDev* last = devices.get();
    for (int count = 1; count < max_devices && last->pNext; ++count) last = last->pNext;
    const Devices ignored(std::exchange(last->pNext, nullptr), freeUPNPDevlist);
    auto router = std::make_unique<UpnpRouter>(devices.get(), own);
    return router->is_gateway() ? std::move(router) : nullptr;
}

}  // namespace kickabout
