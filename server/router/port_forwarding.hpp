#pragma once

#include <mutex>
#include <thread>

#include "server/router/leases.hpp"

namespace kickabout {

// Has the home's router forward a server's ports for as long as this lasts, from a thread of its own.
class PortForwarding {
public:
    // `own` is the server's address. `on_change` is called on that thread.
    PortForwarding(const IpAddress& own, const std::vector<ForwardedPort>& ports,
                   const std::function<void(const Reachability&)>& on_change = {});

    // Gives nothing until the router has been asked once.
    std::optional<Reachability> reachability() const;

private:
    mutable std::mutex mutex_;
    std::optional<Reachability> reachability_;
    std::jthread thread_;
};

}  // namespace kickabout
