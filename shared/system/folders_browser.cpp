#include <array>
#include <stdexcept>

#include "shared/system/folders.hpp"
#include "shared/system/links.hpp"
#include "shared/system/page.hpp"

namespace kickabout {

std::filesystem::path data_folder() {
    return "/game";
}

std::filesystem::path user_folder(UserFolder kind) {
    constexpr std::array folders{"/user/config", "/user/data", "/cache"};
    return folders[static_cast<std::size_t>(kind)];
}

std::filesystem::path without_links(const std::filesystem::path& path, std::error_code&) {
    return path;
}

void make_lasting(const std::filesystem::path& file) {
    if (!page::part("storage").call<bool>("keep", file.string()))
        throw std::runtime_error("cannot save " + file.filename().string() +
                                 ": this browser's storage is full or turned off");
}

}  // namespace kickabout
