#pragma once

#include "client/session/session.hpp"
#include "shared/net/faulty_relay.hpp"

namespace kickabout {

// Dials one server over UDP, through a simulated bad link if one is asked for.
class Dialler {
public:
    Dialler(Address server, const LinkFaults& faults) : server_(server), faults_(faults) {}

    std::shared_ptr<Transport> operator()(Time now);

    const LinkFaults& faults() const { return faults_; }
    // Returns false if the faults only take effect on the next link.
    bool set_faults(const LinkFaults& faults);

private:
    Address server_;
    LinkFaults faults_;
    std::unique_ptr<FaultyRelay> relay_;
};

}  // namespace kickabout
