#pragma once

#include <memory>

#include "shared/net/transport.hpp"
#include "shared/protocol/basics.hpp"

namespace kickabout {

// Someone on the path, who sees every message and decides what goes on in its place.
using Tap = std::function<std::vector<Bytes>(Channel, Bytes)>;

class TappedTransport final : public Transport {
public:
    TappedTransport(std::unique_ptr<Transport> inner, const Tap& outgoing, const Tap& incoming,
                    const Duration& clock_offset)
        : inner_(std::move(inner)), outgoing_(outgoing), incoming_(incoming), clock_offset_(clock_offset) {}

    void receive(Time now, const Handler& handle) override {
        inner_->receive(now - clock_offset_, [&](TransportEvent event) {
            event.at += clock_offset_;
            if (event.kind != TransportEvent::Kind::message || !incoming_) return handle(event);
            for (const Bytes& bytes : incoming_(event.channel, {event.bytes.begin(), event.bytes.end()})) {
                event.bytes = bytes;
                handle(event);
            }
        });
    }

    void send(PeerId peer, Channel channel, std::span<const std::uint8_t> bytes) override {
        if (!outgoing_) return inner_->send(peer, channel, bytes);
        for (const Bytes& each : outgoing_(channel, {bytes.begin(), bytes.end()}))
            inner_->send(peer, channel, each);
    }

    void flush() override { inner_->flush(); }
    void close(PeerId peer) override { inner_->close(peer); }
    void drop(PeerId peer) override { inner_->drop(peer); }
    std::size_t backlog(PeerId peer) const override { return inner_->backlog(peer); }
    PeerAddress address_of(PeerId peer) const override { return inner_->address_of(peer); }

private:
    std::unique_ptr<Transport> inner_;
    const Tap &outgoing_, &incoming_;
    const Duration& clock_offset_;  // of its owner's clock from the network's
};

}  // namespace kickabout
