#pragma once

#include <memory>

#include "shared/net/link_faults.hpp"
#include "shared/net/transport.hpp"

namespace kickabout {

// A simulated bad link for a client whose datagrams are out of reach, as a browser's are.
class FaultyTransport final : public Transport {
public:
    // `faults` must outlive it, and may change.
    FaultyTransport(std::unique_ptr<Transport> inner, const LinkFaults& faults, std::uint32_t seed)
        : inner_(std::move(inner)), faults_(faults), random_{seed} {}

    void receive(Time now, const Handler& handle) override;
    void send(PeerId peer, Channel channel, std::span<const std::uint8_t> bytes) override;
    void flush() override;
    void close(PeerId peer) override;
    void drop(PeerId peer) override { inner_->drop(peer); }
    std::size_t backlog(PeerId peer) const override { return inner_->backlog(peer); }
    PeerAddress address_of(PeerId peer) const override { return inner_->address_of(peer); }
    LinkKind kind_of(PeerId peer) const override { return inner_->kind_of(peer); }

private:
    struct Direction {
        FaultyPath path;
        DelayQueue queue;
    };

    void delay(Direction& direction, const TransportEvent& event);
    void send_due(Time until);

    std::unique_ptr<Transport> inner_;
    const LinkFaults& faults_;
    Random random_;
    Direction up_, down_;
    Time now_;
};

}  // namespace kickabout
