#pragma once

#include <memory>
#include <vector>

#include "shared/net/transport.hpp"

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

    void receive(Time now, const std::function<void(const Arrival&)>& handle) override;
    void send(PeerId peer, Channel channel, std::span<const std::uint8_t> bytes) override;
    void flush() override;
    void close(PeerId peer) override;
    std::size_t backlog(PeerId peer) const override { return backlogs_[peer]; }
    Address address_of(PeerId peer) const override;

    Address local_address() const;
    void wait_for_datagram(Duration longest);

private:
    bool admit_datagram();

    _ENetHost* host_ = nullptr;
    std::size_t max_message_bytes_;
    std::vector<Time> last_heard_;  // by peer
    std::vector<std::size_t> backlogs_;
};

}  // namespace kickabout
