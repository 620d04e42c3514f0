#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <system_error>

#include "shared/system/clock.hpp"

// Where the systems' sockets differ.
namespace kickabout {

using SocketHandle = std::intptr_t;

// Call this before any other use of sockets. It may be called again.
void start_sockets();
// Gives the error of this thread's last socket call, in a form that can be compared with a std::errc.
std::error_code last_socket_error();
void clear_socket_error();

// Opens a socket that never blocks, and that a vanished peer does not disturb. It is negative on failure.
SocketHandle open_udp_socket(int family);
void close_socket(SocketHandle socket);

// Returns whether one of the sockets had something to read before the time was up.
bool wait_for_datagram(std::span<const SocketHandle> sockets, Duration longest);

// Says how long the datagram last read from this socket had been waiting there, or zero if that is unknown.
Duration age_of_last_datagram(SocketHandle socket);

// Lets a restarted server have its TCP port back at once, but never share it with a running one.
void allow_quick_rebind(SocketHandle socket);

// Lets the process open as many sockets as the system allows it, and returns how many that is, files
// included.
int raise_open_file_limit();

// A Unix socket's path is limited to about 100 bytes. On Linux, this is a short way to a file at any depth.
class ShortPath {
public:
    explicit ShortPath(const std::filesystem::path& file);
    ShortPath(const ShortPath&) = delete;
    ~ShortPath();

    const std::string& string() const { return path_; }

private:
    int folder_ = -1;
    std::string path_;
};

// Says why a Unix socket can't be connected to, or gives no error if it can.
std::error_code probe_local_socket(const std::filesystem::path& file);

}  // namespace kickabout
