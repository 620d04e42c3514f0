#include "client/session/dialler.hpp"

#include "shared/net/enet_transport.hpp"

namespace kickabout {

std::shared_ptr<Transport> Dialler::operator()(Time) {
    relay_ = faults_.any() ? std::make_unique<FaultyRelay>(server_, faults_) : nullptr;
    return EnetTransport::connect(relay_ ? relay_->address() : server_, max_server_message_bytes);
}

bool Dialler::set_faults(const LinkFaults& faults) {
    faults_ = faults;
    if (relay_) relay_->set_faults(faults);
    return relay_ || !faults.any();
}

}  // namespace kickabout
