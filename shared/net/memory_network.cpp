#include "shared/net/memory_network.hpp"

#include <utility>

namespace kickabout {

class MemoryNetwork::End final : public Transport {
public:
    End(MemoryNetwork& network, std::optional<PeerId> client, Time now)
        : network_(network), client_(client), now_(now) {}
    End(const End&) = delete;
    ~End() override {
        if (!client_) return;
        network_.links_[*client_].client_gone = true;
        network_.links_[*client_].client_inbox = {};
    }

    void receive(Time now, const Handler& handle) override {
        now_ = now;
        DelayQueue& inbox = client_ ? network_.links_[*client_].client_inbox : network_.server_inbox_;
        inbox.deliver(now, [&](const TransportEvent& event) {
            if (!client_ && event.kind != TransportEvent::Kind::message)
                network_.links_[event.peer].server_gone = event.kind == TransportEvent::Kind::disconnected;
            handle(event);
        });
    }

    void send(PeerId peer, Channel channel, std::span<const std::uint8_t> bytes) override {
        network_.post(client_.value_or(peer), client_.has_value(), {.channel = channel, .bytes = bytes},
                      now_);
    }

    void flush() override {}

    void close(PeerId peer) override {
        const PeerId client = client_.value_or(peer);
        for (const bool to_server : {true, false}) {
            network_.post(client, to_server, {.kind = TransportEvent::Kind::disconnected}, now_);
        }
        network_.links_[client].closed = true;
    }

    void drop(PeerId peer) override {
        const PeerId client = client_.value_or(peer);
        network_.post(client, client_.has_value(),
                      {.kind = TransportEvent::Kind::disconnected, .channel = Channel::state}, now_);
        network_.links_[client].closed = true;
        network_.links_[client].server_gone |= !client_;
    }

    std::size_t backlog(PeerId peer) const override {
        return client_ ? 0 : network_.links_[peer].client_inbox.bytes();
    }

    PeerAddress address_of(PeerId peer) const override {
        return (client_ ? Address::loopback(default_port) : Address{network_.links_[peer].host, peer})
            .as_peer();
    }

    LinkKind kind_of(PeerId) const override { return LinkKind::memory; }

private:
    MemoryNetwork& network_;
    std::optional<PeerId> client_;  // The server's end has none.
    Time now_;
};

std::unique_ptr<Transport> MemoryNetwork::listen() {
    return std::make_unique<End>(*this, std::nullopt, Time{});
}

std::unique_ptr<Transport> MemoryNetwork::connect(const LinkFaults& faults, Time now, const IpAddress& host) {
    const auto is_free = [](const Link& link) { return link.client_gone && link.server_gone; };
    const PeerId client = newest_client_ = std::ranges::find_if(links_, is_free) - links_.begin();
    if (client == links_.size()) links_.emplace_back();
    links_[client] = {.faults = faults, .host = host};
    server_inbox_.forget(client);
    for (const bool to_server : {true, false}) {
        post(client, to_server, {.kind = TransportEvent::Kind::connected}, now + from_ms(faults.lag_ms / 2));
    }
    return std::make_unique<End>(*this, client, now);
}

void MemoryNetwork::post(PeerId client, bool to_server, TransportEvent event, Time now) {
    Link& link = links_[client];
    if (link.closed || (link.client_gone && !to_server)) return;
    const bool is_reliable = event.channel != Channel::state;
    DelayQueue& stuck = link.stuck[to_server ? 1 : 0];
    if (link.faults.loss_percent < 100) {
        std::exchange(stuck, {}).deliver(
            Time{}, [&](const TransportEvent& held) { post(client, to_server, held, now); });
    } else if (event.kind == TransportEvent::Kind::message && is_reliable) {
        return stuck.add(Time{}, event);
    }
    if (link.bytes_per_second && !to_server)
        now = link.busy_until =
            std::max(link.busy_until, now) + from_ms(1000 * event.bytes.size() / *link.bytes_per_second);
    event.peer = to_server ? client : 0;
    if (const auto due = link.paths[to_server ? 1 : 0].arrival(link.faults, random_, now, is_reliable))
        (to_server ? server_inbox_ : link.client_inbox).add(*due, event);
}

}  // namespace kickabout
