#pragma once

#include <filesystem>

namespace kickabout {

// As std::filesystem::canonical, for a path that is already absolute and normal. A browser's files have no
// symbolic links, and looking for them would be most of its start.
std::filesystem::path without_links(const std::filesystem::path& path, std::error_code& error);

}  // namespace kickabout
