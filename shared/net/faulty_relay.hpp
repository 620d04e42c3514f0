#pragma once

#include <thread>

#include "shared/net/address.hpp"
#include "shared/net/link_faults.hpp"

namespace kickabout {

// Delays and drops one client's datagrams on their way to and from a server. It sits beneath ENet, so
// that resends and time-outs are exercised too. The client connects to `address()`.
class FaultyRelay {
public:
    FaultyRelay(Address server, const LinkFaults& faults);
    ~FaultyRelay();

    Address address() const { return address_; }

private:
    void run(const std::stop_token& stop, Address server, const LinkFaults& faults) const;

    int socket_;
    Address address_;
    std::jthread thread_;
};

}  // namespace kickabout
