#include <mach-o/dyld.h>

#include <cstdint>
#include <string>

#include "shared/system/folders.hpp"
#include "shared/system/platform.hpp"

namespace kickabout {

std::filesystem::path data_folder() {
    std::uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::string program(size, '\0');
    _NSGetExecutablePath(program.data(), &size);
    return std::filesystem::canonical(program.c_str()).parent_path().parent_path() / "share/kickabout";
}

std::filesystem::path user_folder(UserFolder kind) {
    return with_home_expanded(kind == UserFolder::cache ? "~/Library/Caches/Kickabout"
                                                        : "~/Library/Application Support/Kickabout");
}

}  // namespace kickabout
