#pragma once

#include <optional>
#include <vector>

#include "shared/net/transport.hpp"
#include "shared/net/udp_socket.hpp"

namespace kickabout {

// The state channel needs nothing of ENet but its socket. Each message is a datagram of its own behind the
// receiver's peer slot, which spares ENet's header and allocations, and lets one system call send them all.
class StateDatagrams {
public:
    static constexpr std::size_t header_bytes = 2;

    struct Message {
        PeerId slot = 0;
        Address remote;
        std::span<const std::uint8_t> bytes;
    };

    StateDatagrams();

    // Gives nothing for any other kind of datagram.
    static std::optional<PeerId> slot_of(std::span<const std::uint8_t> datagram);

    void add(const Message& message);
    std::size_t size() const { return entries_.size(); }
    Message operator[](std::size_t index) const;
    std::size_t total_bytes() const { return bytes_.size(); }
    void send(SocketHandle socket);
    void clear();

private:
    struct Entry {
        Address remote;
        std::size_t start, size;
    };
    std::span<const std::uint8_t> datagram_of(const Entry& entry) const {
        return std::span(bytes_).subspan(entry.start, entry.size);
    }

    std::vector<Entry> entries_;
    std::vector<std::uint8_t> bytes_;
};

}  // namespace kickabout
