#include "shared/system/folders.hpp"
#include "shared/system/links.hpp"

namespace kickabout {

std::filesystem::path without_links(const std::filesystem::path& path, std::error_code& error) {
    return canonical(path, error);
}

void make_lasting(const std::filesystem::path&) {}

}  // namespace kickabout
