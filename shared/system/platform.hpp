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

}  // namespace kickabout
