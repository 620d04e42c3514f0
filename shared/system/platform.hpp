#pragma once

#include <atomic>
#include <filesystem>
#include <optional>
#include <string>

#include "shared/system/clock.hpp"

// A process's dealings with the operating system: its user, its signals and its terminal.
namespace kickabout {

// Gives every system a terminal that shows UTF-8, and sleeps that are true to the millisecond.
void prepare_process();

// Replaces a leading "~" with the user's home folder, as a shell would.
std::filesystem::path with_home_expanded(const std::filesystem::path& path);

// Use this for a file that root puts in another user's folder. Throws if the owner can't be changed.
void give_to_owner_of(const std::filesystem::path& folder, const std::filesystem::path& file);

// The flag becomes true on Ctrl-C or SIGTERM. A second signal ends the program at once.
const std::atomic<bool>& watch_for_stop_signal();

// The signals that a server watches for, since it treats each in its own way.
struct ServiceSignals {
    std::atomic<bool> interrupt = false, terminate = false;
    std::atomic<bool> hang_up = false;  // Whoever acts on it clears it.
};
ServiceSignals& watch_for_service_signals();

// Makes new files private to this user, and keeps the process going through a closed standard stream,
// a broken pipe, a file size limit, or a read from the terminal while it is in the background.
void prepare_to_run_unattended();

bool standard_input_is_a_terminal();
// Returns what is typed within `wait`, which may be empty, or nothing once the input has ended.
std::optional<std::string> read_standard_input(Duration wait);

}  // namespace kickabout
