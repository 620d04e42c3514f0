#pragma once

#include <atomic>
#include <filesystem>
#include <optional>
#include <string>
#include <system_error>

#include "shared/system/clock.hpp"

// All that depends on the operating system.
namespace kickabout {

// With the user's home folder for a leading "~", as a shell would have it.
std::filesystem::path with_home_expanded(const std::filesystem::path& path);

// For a file that root puts in another user's folder. Throws if it can't.
void give_to_owner_of(const std::filesystem::path& folder, const std::filesystem::path& file);

// Becomes true on Ctrl-C or SIGTERM. A second signal ends the program at once.
const std::atomic<bool>& watch_for_stop_signal();

// The same, for a server, which treats each signal in its own way.
struct ServiceSignals {
    std::atomic<bool> interrupt = false, terminate = false;
    std::atomic<bool> hang_up = false;  // cleared by whoever acts on it
};
ServiceSignals& watch_for_service_signals();

// Makes new files private to this user, and keeps the process going through a closed standard stream,
// a broken pipe, a file size limit, or a read from the terminal while it is in the background.
void prepare_to_run_unattended();

// What has been typed, if anything is within `wait`. Returns nothing once the input has ended.
std::optional<std::string> read_standard_input(Duration wait);

// A socket's path is limited to about 100 bytes. This is a short way to a file at any depth.
class ShortPath {
public:
    explicit ShortPath(const std::filesystem::path& file);
    ShortPath(const ShortPath&) = delete;
    ~ShortPath();

    const std::string& string() const { return path_; }

private:
    int folder_;
    std::string path_;
};

// Why a Unix socket can't be connected to, or no error if it can.
std::error_code probe_local_socket(const std::filesystem::path& file);

// Lets a restarted server have its TCP port back at once, but never share it with a running one.
void allow_quick_rebind(int socket);

// How long the datagram last read from this socket had been waiting there. Zero if unknown.
Duration age_of_last_datagram(int socket);

// Lets the process open as many sockets as the system allows it.
void raise_open_file_limit();

}  // namespace kickabout
