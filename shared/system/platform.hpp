#pragma once

#include <atomic>
#include <filesystem>

#include "shared/system/clock.hpp"

// All that depends on the operating system.
namespace kickabout {

// Where the assets and the font are: ../share/kickabout, seen from the program.
std::filesystem::path data_folder();

enum class UserFolder { config, data, cache };

// The game's folder of that kind for this user. It may not exist yet.
std::filesystem::path user_folder(UserFolder kind);

// Becomes true on Ctrl-C or SIGTERM. A second signal ends the program at once.
const std::atomic<bool>& watch_for_stop_signal();

// How long the datagram last read from this socket had been waiting there. Zero if unknown.
Duration age_of_last_datagram(int socket);

// Lets the process open as many sockets as the system allows it.
void raise_open_file_limit();

}  // namespace kickabout
