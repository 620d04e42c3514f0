#pragma once

#include <filesystem>
#include <string>

namespace kickabout {

// Where a server keeps all that is its own. The last two may be empty.
struct ServerFiles {
    std::filesystem::path data_dir, config, content;
};

// Both return a line for whoever asked, and throw a std::runtime_error that names the cause.

// Safe while the server runs. `folder` must be new or empty, and is left so by a failure.
std::string back_up(const ServerFiles& files, const std::filesystem::path& folder);

// Into the data folder of a server that is stopped. What it replaces is moved aside, not removed. The content
// is put back only if its folder is missing.
std::string restore_backup(const std::filesystem::path& folder, const ServerFiles& files);

constexpr const char* config_in_a_backup = "server.toml";

}  // namespace kickabout
