#include <map>
#include <vector>

#include "shared/system/socket_api.hpp"
#include "shared/system/sockets.hpp"

// These come after Winsock, which they need.
#include <afunix.h>
#include <mswsock.h>

namespace kickabout {

void start_sockets() {
    [[maybe_unused]] static const int started = [] {
        WSADATA data;
        return WSAStartup(MAKEWORD(2, 2), &data);
    }();
}

std::error_code last_socket_error() {
    // Not every standard library knows Winsock's numbers.
    static const std::map<int, std::errc> known{{WSAEACCES, std::errc::permission_denied},
                                                {WSAEADDRINUSE, std::errc::address_in_use},
                                                {WSAECONNREFUSED, std::errc::connection_refused},
                                                {WSAEMSGSIZE, std::errc::message_size},
                                                {WSAEWOULDBLOCK, std::errc::operation_would_block}};
    const int error = WSAGetLastError();
    return known.contains(error) ? make_error_code(known.at(error))
                                 : std::error_code(error, std::system_category());
}

void clear_socket_error() {
    WSASetLastError(0);
}

SocketHandle open_udp_socket(int family) {
    start_sockets();
    const SOCKET opened = socket(family, SOCK_DGRAM, 0);
    if (opened == INVALID_SOCKET) return -1;
    u_long on = 1, off = 0, unused = 0;
    ioctlsocket(opened, FIONBIO, &on);
    // Otherwise a datagram that found nobody would come back as an error from the next read.
    WSAIoctl(opened, SIO_UDP_CONNRESET, &off, sizeof off, nullptr, 0, &unused, nullptr, nullptr);
    return static_cast<SocketHandle>(opened);
}

void close_socket(SocketHandle socket) {
    closesocket(socket);
}

bool wait_for_datagram(std::span<const SocketHandle> sockets, Duration longest) {
    std::vector<WSAPOLLFD> watched;
    for (const SocketHandle socket : sockets) watched.push_back({static_cast<SOCKET>(socket), POLLRDNORM});
    return WSAPoll(watched.data(), static_cast<ULONG>(watched.size()), whole_ms_above(longest)) > 0;
}

// Windows already allows a quick rebind, and refuses to share a port.
void allow_quick_rebind(SocketHandle) {}
// Sockets and SQLite use handles, of which a process may have millions.
int raise_open_file_limit() {
    return 1 << 20;
}

std::error_code probe_local_socket(const std::filesystem::path& file) {
    start_sockets();
    sockaddr_un address{.sun_family = AF_UNIX};
    file.string().copy(address.sun_path, sizeof address.sun_path - 1);
    const SOCKET probe = socket(AF_UNIX, SOCK_STREAM, 0);
    const bool connected = connect(probe, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
    const std::error_code error = connected ? std::error_code() : last_socket_error();
    closesocket(probe);
    return error;
}

}  // namespace kickabout
