#pragma once

#include <functional>
#include <map>

#include "shared/net/udp_socket.hpp"

namespace kickabout {

// ENet speaks only IPv4. This carries datagrams between an IPv6 socket and an ENet host on loopback, to which
// each remote end appears as a loopback port of its own: its alias.
class Ipv6Bridge {
public:
    using Admit = std::function<bool(const Address& from, std::span<const std::uint8_t> datagram)>;

    // Past `max_remotes`, the longest silent is forgotten. Throws as a UdpSocket does.
    Ipv6Bridge(const Address& outside, std::optional<SocketHandle> beside, const Address& enet,
               std::size_t max_remotes);

    const UdpSocket& outside() const { return outside_; }

    // Passes what has arrived on to ENet, if it is admitted and its sender has an alias by then.
    void carry_in(const Admit& admit);
    // Sends on what ENet has sent. It has sent `total` datagrams in all, of which some may have been lost.
    void carry_out(std::uint32_t total, Time now);

    // Makes an alias if need be. Gives nothing if there are no sockets left.
    std::optional<Address> alias_for(const Address& remote);
    std::optional<Address> remote_behind(const Address& alias) const;

private:
    struct Alias {
        UdpSocket socket{Address::loopback()};
        Address address = socket.address();
        Time last_heard = Clock::now();
    };

    void forget_the_silent(Time before);

    UdpSocket outside_;
    Address enet_;
    std::size_t max_remotes_;
    std::map<Address, Alias> aliases_;    // The key is the remote address.
    std::map<Address, Address> remotes_;  // The key is the alias.
    std::uint32_t carried_out_ = 0;
    Time next_sweep_, next_recount_;
    std::array<std::uint8_t, 2048> buffer_{};
};

}  // namespace kickabout
