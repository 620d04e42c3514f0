#pragma once

#include <filesystem>

namespace kickabout {

// Writes a copy of a replay that stands alone. Throws a std::runtime_error, and never replaces a file.
void save_export(const std::filesystem::path& replay, const std::filesystem::path& copy);

}  // namespace kickabout
