#pragma once

#include <functional>
#include <vector>

#include "server/router/router.hpp"
#include "shared/net/reachability.hpp"

namespace kickabout {

// The ports that a router is forwarding for us. They are given back at the end.
class Leases {
public:
    // After a crash, the router closes them by itself in this time.
    static constexpr int seconds = 600;

    using FindRouter = std::function<std::unique_ptr<Router>()>;

    // The game's port comes first, and the others are asked for only if that is given.
    Leases(std::vector<ForwardedPort> wanted, std::vector<FindRouter> protocols)
        : wanted_(std::move(wanted)), protocols_(std::move(protocols)) {}
    Leases(const Leases&) = delete;
    ~Leases() { give_back(); }

    // Takes or renews the leases. It may wait for several seconds.
    Reachability renew();

private:
    Reachability ask_router();
    void give_back();

    std::vector<ForwardedPort> wanted_;
    std::vector<FindRouter> protocols_;
    std::unique_ptr<Router> router_;
    std::vector<ForwardedPort> held_;
};

}  // namespace kickabout
