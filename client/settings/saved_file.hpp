#pragma once

#include <filesystem>
#include <optional>
#include <string>

// The player's own files, which another copy of the game, or another tab, may change at any time.
namespace kickabout {

// Call this before reading a file. A tab works on its own copy of what the browser has stored.
void refresh_file(const std::filesystem::path& file);

// Returns what a TOML file holds now, or nothing if there is no file. Throws a std::runtime_error if it can't
// be read.
std::optional<std::string> read_saved_file(const std::filesystem::path& file);

// Renames a damaged file, so that a new one can take its place, and returns its new name. Throws a
// std::runtime_error if it can't.
std::filesystem::path set_aside(const std::filesystem::path& file);

}  // namespace kickabout
