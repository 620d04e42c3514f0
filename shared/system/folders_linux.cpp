#include <array>
#include <cstdlib>

#include "shared/system/folders.hpp"

namespace kickabout {

std::filesystem::path data_folder() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path() / "share/kickabout";
}

std::filesystem::path user_folder(UserFolder kind) {
    constexpr std::array<std::pair<const char*, const char*>, 3> places{
        {{"XDG_CONFIG_HOME", ".config"}, {"XDG_DATA_HOME", ".local/share"}, {"XDG_CACHE_HOME", ".cache"}}};
    const auto [variable, below_home] = places[static_cast<std::size_t>(kind)];
    const char* chosen = std::getenv(variable);
    if (chosen && *chosen == '/') return std::filesystem::path(chosen) / "kickabout";
    const char* home = std::getenv("HOME");
    return std::filesystem::path(home ? home : ".") / below_home / "kickabout";
}

}  // namespace kickabout
