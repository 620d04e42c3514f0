#include "shared/net/transport_group.hpp"

#include <algorithm>
#include <utility>

namespace kickabout {

void TransportGroup::remove(const Transport& member) {
    of_past_members_ += member.traffic();
    members_.remove_if([&](const Member& each) { return each.transport == &member; });
}

void TransportGroup::receive(Time now, const Handler& handle) {
    for (Member& member : members_) {
        const auto renumber = [&](TransportEvent event) {
            const PeerId own_number = event.peer;
            if (own_number >= member.numbers.size()) member.numbers.resize(own_number + 1);
            if (event.kind == TransportEvent::Kind::connected) number_peer(member, own_number);
            const std::optional<PeerId> number = member.numbers[own_number];
            if (!number) return;
            event.peer = *number;
            handle(event);
            if (event.kind == TransportEvent::Kind::disconnected) forget(member, own_number);
        };
        member.transport->receive(now, std::cref(renumber));
    }
}

void TransportGroup::number_peer(Member& member, PeerId own_number) {
    if (member.numbers[own_number]) return;
    const std::size_t number = std::ranges::find(peers_, nullptr, &Peer::member) - peers_.begin();
    if (number == peers_.size()) peers_.emplace_back();
    peers_[number] = {&member, own_number};
    member.numbers[own_number] = static_cast<PeerId>(number);
}

void TransportGroup::forget(Member& member, PeerId own_number) {
    if (const auto number = std::exchange(member.numbers[own_number], std::nullopt)) peers_[*number] = {};
}

void TransportGroup::send(PeerId peer, Channel channel, std::span<const std::uint8_t> bytes) {
    if (const auto [member, own] = peer_at(peer); member) member->transport->send(own, channel, bytes);
}

void TransportGroup::flush() {
    for (const Member& member : members_) member.transport->flush();
}

void TransportGroup::close(PeerId peer) {
    if (const auto [member, own] = peer_at(peer); member) member->transport->close(own);
}

void TransportGroup::drop(PeerId peer) {
    const auto [member, own] = peer_at(peer);
    if (!member) return;
    member->transport->drop(own);
    forget(*member, own);
}

std::size_t TransportGroup::backlog(PeerId peer) const {
    const auto [member, own] = peer_at(peer);
    return member ? member->transport->backlog(own) : 0;
}

PeerAddress TransportGroup::address_of(PeerId peer) const {
    const auto [member, own] = peer_at(peer);
    PeerAddress address = member ? member->transport->address_of(own) : PeerAddress{};
    const std::optional<IpRange> host = IpRange::parse(address.host.text());
    address.is_proxy |= host && std::ranges::any_of(proxies_, [&](const IpRange& proxy) {
                            return proxy.contains(host->first) || host->contains(proxy.first);
                        });
    return address;
}

LinkKind TransportGroup::kind_of(PeerId peer) const {
    const auto [member, own] = peer_at(peer);
    return member ? member->transport->kind_of(own) : LinkKind::enet;
}

Traffic TransportGroup::traffic() const {
    Traffic total = of_past_members_;
    for (const Member& member : members_) total += member.transport->traffic();
    return total;
}

}  // namespace kickabout
