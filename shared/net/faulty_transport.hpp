#pragma once

#include <map>
#include <memory>
#include <vector>

#include "shared/net/link_faults.hpp"
#include "shared/net/transport.hpp"

namespace kickabout {

// A simulated bad link for a client whose datagrams are out of reach, as a browser's are. It delays all
// messages, and loses only those that may be lost.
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
    struct Delayed {
        TransportEvent event;
        std::vector<std::uint8_t> bytes;
    };
    struct Direction {
        std::multimap<Time, Delayed> by_due;
        Time last_reliable;
    };

    void delay(Direction& direction, const TransportEvent& event);
    static void pass_on(Direction& direction, Time until, const Handler& handle);
    void send_due(Time until);

    std::unique_ptr<Transport> inner_;
    const LinkFaults& faults_;
    Random random_;
    Direction up_, down_;
    Time now_;
};

}  // namespace kickabout
