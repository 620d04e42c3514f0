#pragma once

#include <memory>
#include <stdexcept>

#include "shared/net/address.hpp"

namespace kickabout {

enum class PortUse { game, page, data_channels };

struct ForwardedPort {
    PortUse use = PortUse::game;
    std::uint16_t inside = 0, outside = inside;

    bool is_tcp() const { return use == PortUse::page; }
};

// A router's refusal, with a reason that a host can act on.
class RouterRefusal : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

// The home's router, in one of the protocols that it may speak. Each call waits, for a few seconds at most.
class Router {
public:
    virtual ~Router() = default;

    // Gives 0.0.0.0 if the router has no such address, or won't tell it since it is private.
    virtual IpAddress outside_address() = 0;
    // Opens or renews the port, and returns the outside port, which differs if the wanted one is taken.
    // Throws a RouterRefusal.
    virtual std::uint16_t forward(const ForwardedPort& port, int lease_seconds) = 0;
    virtual void remove(const ForwardedPort& port) = 0;
};

// Gives null if no router answers. It forwards to `own`, or for 0.0.0.0 to the address facing the router.
std::unique_ptr<Router> find_upnp_router(const IpAddress& own);
std::unique_ptr<Router> find_nat_pmp_router();
// Returns false in a build without libnatpmp.
bool speaks_nat_pmp();

}  // namespace kickabout
