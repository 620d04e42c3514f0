#pragma once

#include <memory>

#include "shared/net/address.hpp"
#include "shared/net/link_faults.hpp"
#include "shared/net/transport.hpp"
#include "shared/protocol/basics.hpp"

namespace kickabout {

// The way to one server. It must outlive its links. Its methods throw a std::runtime_error on failure.
class Route {
public:
    virtual ~Route() = default;

    // Returns false while the server's name is being looked up.
    virtual bool is_ready() { return true; }
    virtual std::shared_ptr<Transport> dial(Time now) = 0;
    // Returns false if the faults only take effect on the next link.
    virtual bool set_faults(const LinkFaults& faults) = 0;
    // Returns how long a link must be kept up for a goodbye to get through.
    virtual Duration time_to_leave() const { return {}; }

    // Gives the key that the server had before, on a route where another could pose as it.
    virtual std::optional<PublicKey> known_key() const { return std::nullopt; }
    virtual void remember_key(const PublicKey&) {}
};

// The route goes over UDP or, in a browser, to the server that the page came from.
std::unique_ptr<Route> route_to(const HostAndPort& server, const LinkFaults& faults);
// The route goes to a port of this machine. Only the native game has this.
std::unique_ptr<Route> route_to_local(std::uint16_t port, const LinkFaults& faults);

}  // namespace kickabout
