#include "client/settings/saved_file.hpp"

#include "shared/formats/toml_table.hpp"
#include "shared/system/files.hpp"
#include "shared/system/folders.hpp"

namespace kickabout {

std::optional<std::string> read_saved_file(const std::filesystem::path& file) {
    refresh_file(file);
    if (!exists(file)) return std::nullopt;
    return ContentFiles::unrestricted().read(file, max_toml_bytes);
}

std::filesystem::path set_aside(const std::filesystem::path& file) {
    refresh_file(file);
    std::filesystem::path aside = unused_name(std::filesystem::path(file) += ".damaged");
    rename(file, aside);
    make_lasting(aside);
    make_lasting(file);
    return aside;
}

}  // namespace kickabout
