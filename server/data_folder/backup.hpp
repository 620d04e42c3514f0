#pragma once

#include <filesystem>
#include <string>

#include "server/config/data_dir.hpp"

namespace kickabout {

// This is safe while the server runs. `folder` must be new or empty, and is left so by a failure. Returns a
// line for whoever asked, or throws a std::runtime_error that names the cause.
std::string back_up(const ServerFiles& files, const std::filesystem::path& folder);

bool lies_within(const std::filesystem::path& path, const std::filesystem::path& folder);
// The oldest replays are the first to go, so a copy must be as old as its original.
void copy_with_its_time(const std::filesystem::path& from, const std::filesystem::path& to);
// Leaves what is already there. A file that goes meanwhile, as an old replay may, is no fault.
void copy_tree(const std::filesystem::path& from, const std::filesystem::path& to);

constexpr const char* config_in_a_backup = "server.toml";

}  // namespace kickabout
