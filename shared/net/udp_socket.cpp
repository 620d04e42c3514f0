#include "shared/net/udp_socket.hpp"

#include <enet/enet.h>
#include <fmt/core.h>

#include <cstring>

namespace kickabout {

void send_datagram(int socket, Address to, std::span<const std::uint8_t> bytes) {
    const ENetAddress address{to.host, to.port};
    ENetBuffer buffer;
    buffer.data = const_cast<std::uint8_t*>(bytes.data());
    buffer.dataLength = bytes.size();
    enet_socket_send(socket, &address, &buffer, 1);
}

void wait_for_datagram(std::span<const int> sockets, Duration longest) {
    ENetSocketSet set;
    ENET_SOCKETSET_EMPTY(set);
    for (const int socket : sockets) ENET_SOCKETSET_ADD(set, socket);
    enet_socketset_select(std::ranges::max(sockets), &set, nullptr, static_cast<enet_uint32>(to_ms(longest)));
}

UdpSocket::UdpSocket(Address address, Sharing sharing)
    : socket_(enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM)) {
    enet_socket_set_option(socket_, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(socket_, ENET_SOCKOPT_BROADCAST, 1);
    enet_socket_set_option(socket_, ENET_SOCKOPT_REUSEADDR, sharing == Sharing::with_other_programs);
    const ENetAddress local{address.host, address.port};
    if (enet_socket_bind(socket_, &local) == 0) return;
    const std::string cause = std::strerror(errno);
    enet_socket_destroy(socket_);
    throw std::runtime_error(fmt::format("cannot open a socket on {} ({})", address.to_string(), cause));
}

UdpSocket::~UdpSocket() {
    enet_socket_destroy(socket_);
}

Address UdpSocket::address() const {
    ENetAddress local{};
    enet_socket_get_address(socket_, &local);
    return {local.host, local.port};
}

void UdpSocket::wait(Duration longest) const {
    enet_uint32 conditions = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
    enet_socket_wait(socket_, &conditions, std::chrono::ceil<std::chrono::milliseconds>(longest).count());
}

std::optional<UdpSocket::Datagram> UdpSocket::receive(std::span<std::uint8_t> buffer) const {
    ENetAddress from{};
    ENetBuffer space;
    space.data = buffer.data();
    space.dataLength = buffer.size();
    const int length = enet_socket_receive(socket_, &from, &space, 1);
    if (length == 0) return std::nullopt;
    return Datagram{{from.host, from.port}, buffer.first(std::max(length, 0))};
}

}  // namespace kickabout
