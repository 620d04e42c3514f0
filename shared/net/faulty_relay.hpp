#pragma once

#include <mutex>
#include <thread>

#include "shared/net/link_faults.hpp"
#include "shared/net/udp_socket.hpp"

namespace kickabout {

// Delays and drops one client's datagrams on their way to and from a server. It sits beneath ENet, so
// that resends and time-outs are exercised too. The client connects to `address()`.
class FaultyRelay {
public:
    FaultyRelay(Address server, const LinkFaults& faults);

    Address address() const;
    void set_faults(const LinkFaults& faults);

private:
    void run(const std::stop_token& stop, Address server);

    UdpSocket socket_;
    std::mutex mutex_;
    LinkFaults faults_;
    std::jthread thread_;
};

}  // namespace kickabout
