#pragma once

#include <memory>
#include <vector>

#include <optional>
#include "shared/net/address.hpp"
#include "shared/net/connect_gate.hpp"
#include "shared/net/transport.hpp"
#include "shared/protocol/unconnected.hpp"

struct _ENetHost;

namespace kickabout {

// One UDP socket. It belongs to one thread at a time.
class EnetTransport final : public Transport {
public:
    static constexpr int max_peers = 4095;

    // `max_message_bytes` limits what is accepted. Both throw if the socket can't be opened.
    static std::unique_ptr<EnetTransport> listen(Address address, int peers, std::size_t max_message_bytes);
    static std::unique_ptr<EnetTransport> connect(Address server, std::size_t max_message_bytes);

    EnetTransport(Address address, int peers, std::size_t max_message_bytes);
    ~EnetTransport() override;
    EnetTransport(const EnetTransport&) = delete;
    EnetTransport& operator=(const EnetTransport&) = delete;

    void receive(Time now, const Handler& handle) override;
    void send(PeerId peer, Channel channel, std::span<const std::uint8_t> bytes) override;
    void flush() override;
    void close(PeerId peer) override;
    void drop(PeerId peer) override;
    std::size_t backlog(PeerId peer) const override { return backlogs_[peer]; }
    PeerAddress address_of(PeerId peer) const override;
    Traffic traffic() const override { return traffic_; }

    Address local_address() const;
    int socket() const;
    ConnectGate& gate() { return gate_; }

    // Called during `receive`.
    std::function<void(Address from, const ServerQuery&)> on_query = [](Address, const ServerQuery&) {};

private:
    void dial(Address server, std::uint32_t cookie);
    bool admit_datagram();
    bool admit_connect(Address from, std::span<const std::uint8_t> datagram);
    void handle_unconnected(Address from, std::span<const std::uint8_t> datagram);

    _ENetHost* host_ = nullptr;
    std::size_t max_message_bytes_;
    std::vector<Time> last_heard_;  // by peer
    std::vector<std::size_t> backlogs_;
    std::optional<Address> server_;  // that a client dialled
    std::optional<std::uint32_t> cookie_to_return_;
    ConnectGate gate_;
    Traffic traffic_;
    std::size_t receives_ = 0;
};

}  // namespace kickabout
