#include "shared/net/udp_socket.hpp"

namespace kickabout {

void send_datagrams(SocketHandle socket, std::span<const Datagram> datagrams) {
    for (const Datagram& datagram : datagrams) send_datagram(socket, datagram.remote, datagram.bytes);
}

}  // namespace kickabout
