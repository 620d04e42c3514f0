#pragma once

#include <vector>

#include "shared/net/transport.hpp"

namespace kickabout {

// A transport and, if need be, a second, as one. With two, the first has the even peers and the second the
// odd.
class TransportPair final : public Transport {
public:
    explicit TransportPair(Transport& first) : halves_{&first} {}
    // Before there are any peers.
    void add(Transport& second) { halves_.push_back(&second); }

    void receive(Time now, const Handler& handle) override;
    void send(PeerId peer, Channel channel, std::span<const std::uint8_t> bytes) override {
        half_of(peer).send(within_half(peer), channel, bytes);
    }
    void flush() override;
    void close(PeerId peer) override { half_of(peer).close(within_half(peer)); }
    void drop(PeerId peer) override { half_of(peer).drop(within_half(peer)); }
    std::size_t backlog(PeerId peer) const override { return half_of(peer).backlog(within_half(peer)); }
    PeerAddress address_of(PeerId peer) const override { return half_of(peer).address_of(within_half(peer)); }
    LinkKind kind_of(PeerId peer) const override { return half_of(peer).kind_of(within_half(peer)); }
    Traffic traffic() const override;

private:
    Transport& half_of(PeerId peer) const { return *halves_[peer % halves_.size()]; }
    PeerId within_half(PeerId peer) const { return peer / halves_.size(); }

    std::vector<Transport*> halves_;
};

}  // namespace kickabout
