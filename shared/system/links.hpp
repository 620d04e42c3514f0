#pragma once

#include <filesystem>

namespace kickabout {

// Works as std::filesystem::canonical does, for a path that is already absolute and normal. A browser's files
// have no symbolic links, and looking for them would take most of its start-up time.
std::filesystem::path without_links(const std::filesystem::path& path, std::error_code& error);

}  // namespace kickabout
