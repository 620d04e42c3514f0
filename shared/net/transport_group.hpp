#pragma once

#include <list>
#include <optional>
#include <vector>

#include "shared/net/ip_address.hpp"
#include "shared/net/transport.hpp"

namespace kickabout {

// Several transports as one, whose peers are numbered from 0 with no gaps to speak of.
class TransportGroup final : public Transport {
public:
    // Both may be called from within another member's `receive`. Only one with no peers may be removed.
    void add(Transport& member) { members_.push_back({&member}); }
    void remove(const Transport& member);
    // A peer at one of these addresses is marked as a proxy, whichever member it came by.
    void set_proxies(std::vector<IpRange> proxies) { proxies_ = std::move(proxies); }

    void receive(Time now, const Handler& handle) override;
    void send(PeerId peer, Channel channel, std::span<const std::uint8_t> bytes) override;
    void flush() override;
    void close(PeerId peer) override;
    void drop(PeerId peer) override;
    std::size_t backlog(PeerId peer) const override;
    PeerAddress address_of(PeerId peer) const override;
    LinkKind kind_of(PeerId peer) const override;
    Traffic traffic() const override;

private:
    struct Member {
        Transport* transport;
        // This maps the member's own peer numbers to the group's.
        std::vector<std::optional<PeerId>> numbers;
    };
    struct Peer {
        Member* member = nullptr;  // It is null while the number is free.
        PeerId own_number = 0;
    };

    Peer peer_at(PeerId number) const { return number < peers_.size() ? peers_[number] : Peer{}; }
    void number_peer(Member& member, PeerId own_number);
    void forget(Member& member, PeerId own_number);

    std::list<Member> members_;
    std::vector<Peer> peers_;
    std::vector<IpRange> proxies_;
    Traffic of_past_members_;
};

}  // namespace kickabout
