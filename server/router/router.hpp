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

// With a reason that a host can act on.
class RouterRefusal : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

// The home's router, in one of the protocols that it may speak. Each call waits, for a few seconds at most.
class Router {
public:
    virtual ~Router() = default;

    // 0.0.0.0 if it has none, or won't say since it is private.
    virtual IpAddress outside_address() = 0;
    // Opens or renews it, and returns the outside port, which differs if the wanted one is taken. Throws a
    // RouterRefusal.
    virtual std::uint16_t forward(const ForwardedPort& port, int lease_seconds) = 0;
    virtual void remove(const ForwardedPort& port) = 0;
};

// Null if none answers. `own` is the address to forward to, or 0.0.0.0 for the one that faces the router.
std::unique_ptr<Router> find_upnp_router(const IpAddress& own);
std::unique_ptr<Router> find_nat_pmp_router();
// A build without libnatpmp does not.
bool speaks_nat_pmp();

}  // namespace kickabout
