#include "shared/net/transport_pair.hpp"

namespace kickabout {

void TransportPair::receive(Time now, const Handler& handle) {
    if (halves_.size() == 1) return halves_.front()->receive(now, handle);
    for (const int half : {0, 1}) {
        halves_[half]->receive(now, [&handle, half](TransportEvent event) {
            event.peer = 2 * event.peer + half;
            handle(event);
        });
    }
}

void TransportPair::flush() {
    for (Transport* half : halves_) half->flush();
}

Traffic TransportPair::traffic() const {
    Traffic total;
    for (const Transport* half : halves_) {
        total.bytes_in += half->traffic().bytes_in;
        total.bytes_out += half->traffic().bytes_out;
    }
    return total;
}

}  // namespace kickabout
