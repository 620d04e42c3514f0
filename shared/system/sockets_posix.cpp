#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <vector>

#include "shared/system/sockets.hpp"

namespace kickabout {
namespace {

int open_without_blocking(int family, int type) {
    const int opened = socket(family, type, 0);
    if (opened < 0) return opened;
    fcntl(opened, F_SETFL, O_NONBLOCK);
    fcntl(opened, F_SETFD, FD_CLOEXEC);
    return opened;
}

}  // namespace

void start_sockets() {}

std::error_code last_socket_error() {
    return {errno, std::generic_category()};
}

void clear_socket_error() {
    errno = 0;
}

SocketHandle open_udp_socket(int family) {
    return open_without_blocking(family, SOCK_DGRAM);
}

void close_socket(SocketHandle socket) {
    close(static_cast<int>(socket));
}

bool wait_for_datagram(std::span<const SocketHandle> sockets, Duration longest) {
    std::vector<pollfd> watched;
    for (const SocketHandle socket : sockets) watched.push_back({static_cast<int>(socket), POLLIN});
    return poll(watched.data(), watched.size(), whole_ms_above(longest)) > 0;
}

void allow_quick_rebind(SocketHandle socket) {
    const int on = 1;
    setsockopt(static_cast<int>(socket), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
}

int raise_open_file_limit() {
    constexpr rlim_t plenty = 1 << 20;  // macOS refuses an unlimited number.
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = std::max(limit.rlim_cur, std::min(limit.rlim_max, plenty));
    setrlimit(RLIMIT_NOFILE, &limit);
    getrlimit(RLIMIT_NOFILE, &limit);
    return static_cast<int>(std::min(limit.rlim_cur, plenty));
}

std::error_code probe_local_socket(const std::filesystem::path& file) {
    const ShortPath path(file);
    sockaddr_un address{.sun_family = AF_UNIX};
    path.string().copy(address.sun_path, sizeof address.sun_path - 1);
    const int probe = open_without_blocking(AF_UNIX, SOCK_STREAM);
    const bool connected = connect(probe, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
    const int error = connected || errno == EAGAIN ? 0 : errno;
    close(probe);
    return {error, std::generic_category()};
}

}  // namespace kickabout
