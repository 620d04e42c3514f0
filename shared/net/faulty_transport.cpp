#include "shared/net/faulty_transport.hpp"

namespace kickabout {

void FaultyTransport::receive(Time now, const Handler& handle) {
    now_ = now;
    inner_->receive(now, [this](TransportEvent event) {
        if (event.at > now_ || event.kind != TransportEvent::Kind::message) event.at = now_;
        delay(down_, event);
    });
    pass_on(down_, now, handle);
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
    const bool reliable = event.channel == Channel::control;
    LinkFaults faults = faults_;
    if (reliable) faults.loss_percent = 0;
    const std::optional<Duration> delay = faults.draw_delay(random_);
    if (!delay) return;
    Time due = event.at + *delay;
    if (reliable) due = direction.last_reliable = std::max(due, direction.last_reliable);
    direction.by_due.emplace(due, Delayed{event, {event.bytes.begin(), event.bytes.end()}});
}

void FaultyTransport::pass_on(Direction& direction, Time until, const Handler& handle) {
    while (!direction.by_due.empty() && direction.by_due.begin()->first <= until) {
        const auto node = direction.by_due.extract(direction.by_due.begin());
        TransportEvent event = node.mapped().event;
        event.bytes = node.mapped().bytes;
        event.at = node.key();
        handle(event);
    }
}

void FaultyTransport::send_due(Time until) {
    pass_on(up_, until,
            [this](const TransportEvent& event) { inner_->send(event.peer, event.channel, event.bytes); });
}

}  // namespace kickabout
