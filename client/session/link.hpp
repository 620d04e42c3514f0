#pragma once

#include <memory>
#include <optional>

#include "shared/net/enet_transport.hpp"
#include "shared/net/faulty_relay.hpp"
#include "shared/protocol/messages.hpp"

namespace kickabout {

// A socket to a server, through a simulated bad link if one is asked for.
class Link {
public:
    Link(Address server, const LinkFaults& faults) {
        if (faults.any()) server = relay_.emplace(server, faults).address();
        transport_ = EnetTransport::connect(server, max_server_message_bytes);
    }

    Transport& transport() { return *transport_; }

private:
    std::optional<FaultyRelay> relay_;
    std::unique_ptr<EnetTransport> transport_;
};

}  // namespace kickabout
