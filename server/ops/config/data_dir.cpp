#include "server/ops/config/data_dir.hpp"

#include <fmt/format.h>

#include <array>
#include <fstream>

#include "shared/content/published_art.hpp"
#include "shared/net/keys.hpp"
#include "shared/system/files.hpp"
#include "shared/system/folders.hpp"

namespace kickabout {
namespace {

std::filesystem::path state_directory() {
    const char* list = std::getenv("STATE_DIRECTORY");
    const std::string_view folders = list ? list : "";
    return folders.substr(0, folders.find(':'));
}

std::string random_token() {
    std::array<std::uint8_t, 24> bytes;
    fill_unguessably(bytes);
    return to_hex(bytes);
}

}  // namespace

std::filesystem::path data_dir_of(const Config& config) {
    if (!config.data_dir.empty()) return std::filesystem::absolute(config.data_dir);
    if (!state_directory().empty()) return state_directory();
    return user_folder(UserFolder::data) /
           (config.port == default_port ? "server" : fmt::format("server-{}", config.port));
}

std::vector<std::filesystem::path> default_data_dirs() {
    if (!state_directory().empty()) return {state_directory()};
    std::vector<std::filesystem::path> folders;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(user_folder(UserFolder::data), error)) {
        if (entry.path().filename().string().starts_with("server")) folders.push_back(entry.path());
    }
    return folders;
}

std::string admin_token_of(const Config& config) {
    if (!config.admin_token.empty()) return config.admin_token;
    const std::filesystem::path file = data_dir_of(config) / "admin-token";
    std::string token;
    if (std::ifstream(file) >> token) return token;
    token = random_token();
    write_whole_file(file, token + '\n', Readers::owner);
    return token;
}

ServerFiles files_of(const ConfigSource& source, const Config& config) {
    const auto whole = [](const std::filesystem::path& path) { return path.empty() ? path : absolute(path); };
    return {data_dir_of(config), whole(source.file), whole(config.content)};
}

}  // namespace kickabout
