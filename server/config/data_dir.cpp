#include "server/config/data_dir.hpp"

#include <fmt/format.h>

#include <array>
#include <fstream>

#include "shared/content/published_art.hpp"
#include "shared/net/keys.hpp"
#include "shared/system/files.hpp"
#include "shared/system/folders.hpp"
#include "shared/system/log.hpp"
#include "shared/system/platform.hpp"
#include "shared/system/program.hpp"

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

void move_out_of_tilde_folder(const ConfigSource& source, const Config& config) {
    const std::filesystem::path &meant = config.data_dir,
                                from_home = meant.lexically_relative(with_home_expanded("~"));
    const std::filesystem::path start =
        source.flags.contains("data-dir") ? "" : std::filesystem::path(source.file).parent_path();
    const std::filesystem::path old = (start / "~" / from_home).lexically_normal();
    if (std::error_code ignored;
        from_home.empty() || *from_home.begin() == ".." || !exists(old / "server.key", ignored))
        return;
    create_directories(meant.parent_path());
    std::error_code error;
    std::filesystem::rename(old, meant, error);
    if (error)
        throw std::runtime_error(
            fmt::format("this server's data is in {}, and can't be moved to {}: {}; move it yourself",
                        old.string(), meant.string(), error.message()));
    log_info(fmt::format("moved the data from {} to {}", old.string(), meant.string()));
}

bool has_default_data_dir(const Config& config) {
    return config.data_dir.empty() && state_directory().empty();
}

ConfigSource with_restored_config(ConfigSource source) {
    const Config config = load_config(source);
    const std::filesystem::path restored = restored_config_in(data_dir_of(config));
    if (std::error_code ignored; !exists(restored, ignored)) return source;
    if (source.file.empty()) {
        source.file = restored.string();
    } else if (lets_in_more(config, load_config({restored.string(), source.flags}))) {
        throw UsageError(fmt::format(
            "{0} lacks the password or 'private' of {1}, which was restored with this league; copy "
            "that over it, or remove {1} to open the server",
            source.file, restored.string()));
    }
    return source;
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

std::string admin_token_of(const Config& config, const std::filesystem::path& data_dir) {
    if (!config.admin_token.empty()) return config.admin_token;
    const std::filesystem::path file = data_dir / "admin-token";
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
