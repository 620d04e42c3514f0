#pragma once

#include <optional>
#include <span>

#include "shared/net/address.hpp"
#include "shared/system/clock.hpp"

namespace kickabout {

void send_datagram(int socket, Address to, std::span<const std::uint8_t> bytes);
// Returns when one of them has something to read, or the time is up. Only for a program's first thousand
// sockets.
void wait_for_datagram(std::span<const int> sockets, Duration longest);

// A plain socket that never blocks, for what does not go through ENet.
class UdpSocket {
public:
    enum class Sharing { alone, with_other_programs };

    struct Datagram {
        Address from;
        std::span<const std::uint8_t> bytes;
    };

    // Throws if the address can't be had.
    explicit UdpSocket(Address address, Sharing sharing = Sharing::alone);
    ~UdpSocket();
    UdpSocket(const UdpSocket&) = delete;
    UdpSocket& operator=(const UdpSocket&) = delete;

    int handle() const { return socket_; }
    Address address() const;
    void send(Address to, std::span<const std::uint8_t> bytes) const { send_datagram(socket_, to, bytes); }
    void wait(Duration longest) const;
    // Nothing if none is waiting. One that is too large for `buffer` comes out empty.
    std::optional<Datagram> receive(std::span<std::uint8_t> buffer) const;

private:
    int socket_;
};

}  // namespace kickabout
