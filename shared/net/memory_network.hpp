#pragma once

#include <array>
#include <deque>
#include <memory>

#include "shared/net/address.hpp"
#include "shared/net/link_faults.hpp"
#include "shared/net/transport.hpp"

namespace kickabout {

// One server and its clients, with no sockets and no clock: for solo play in a browser, and for tests, where
// an hour of play takes seconds and a seed repeats it. It must outlive its transports.
class MemoryNetwork {
public:
    explicit MemoryNetwork(std::uint32_t seed = 1) : random_{seed} {}

    std::unique_ptr<Transport> listen();
    // The server knows its clients as peers 0, 1, 2... As with ENet, a number is used again once both ends
    // have done with it.
    std::unique_ptr<Transport> connect(const LinkFaults& faults, Time now,
                                       const IpAddress& host = IpAddress::loopback());

    LinkFaults& faults_of(PeerId client) { return links_.at(client).faults; }
    PeerId newest_client() const { return newest_client_; }
    // Limits the direction toward the client, with a queue that has no end.
    void limit_bandwidth(PeerId client, double bytes_per_second) {
        links_.at(client).bytes_per_second = bytes_per_second;
    }

private:
    class End;

    struct Link {
        LinkFaults faults;
        IpAddress host;
        DelayQueue client_inbox;
        // Each of these two has the direction toward the client first. What is stuck is reliable, and was
        // sent while nothing got through.
        std::array<FaultyPath, 2> paths;
        std::array<DelayQueue, 2> stuck;
        std::optional<double> bytes_per_second;
        Time busy_until;
        bool closed = false;
        bool client_gone = false, server_gone = false;
    };

    void post(PeerId client, bool to_server, TransportEvent event, Time now);

    Random random_;
    DelayQueue server_inbox_;
    std::deque<Link> links_;
    PeerId newest_client_ = 0;
};

}  // namespace kickabout
