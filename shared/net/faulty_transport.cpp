#include "shared/net/faulty_transport.hpp"

namespace kickabout {

void FaultyTransport::receive(Time now, const Handler& handle) {
    now_ = now;
    inner_->receive(now, [this](TransportEvent event) {
        if (event.at > now_ || event.kind != TransportEvent::Kind::message) event.at = now_;
        delay(down_, event);
    });
    down_.queue.deliver(now, handle);
}

void FaultyTransport::send(PeerId peer, Channel channel, std::span<const std::uint8_t> bytes) {
    delay(up_, {.peer = peer, .channel = channel, .bytes = bytes, .at = now_});
}

void FaultyTransport::flush() {
    send_due(now_);
    inner_->flush();
}

void FaultyTransport::close(PeerId peer) {
    send_due(Time::max());
    inner_->close(peer);
}

void FaultyTransport::delay(Direction& direction, const TransportEvent& event) {
    if (const auto due =
            direction.path.arrival(faults_, random_, event.at, event.channel == Channel::control))
        direction.queue.add(*due, event);
}

void FaultyTransport::send_due(Time until) {
    up_.queue.deliver(
        until, [this](const TransportEvent& event) { inner_->send(event.peer, event.channel, event.bytes); });
}

}  // namespace kickabout
