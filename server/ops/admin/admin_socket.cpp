#include "server/ops/admin/admin_socket.hpp"

#include <fmt/format.h>

#include <regex>

#include "server/ops/http/http_listener.hpp"

namespace kickabout {
namespace {

// Windows has no colons in its files' names.
std::string with_swapped(std::string text, char from, char to) {
    std::ranges::replace(text, from, to);
    return text;
}

}  // namespace

AdminSocket::AdminSocket(const std::filesystem::path& data_dir, Address game_address, Commands& commands)
    : file_(data_dir / fmt::format("admin-{}-{}.sock", with_swapped(game_address.host.text(), ':', '_'),
                                   game_address.port)),
      short_path_(file_),
      listener_(std::make_unique<HttpListener>(2)) {
    std::error_code ignored;
    for (const AdminSocketFile& other : admin_sockets_in(data_dir, ignored)) {
        if (probe_local_socket(other.path) == std::errc::connection_refused)
            std::filesystem::remove(other.path, ignored);
    }
    listener_->route_commands(commands, "local");
    // The port means nothing here, but 0 would have the library look one up.
    if (!listener_->server().set_address_family(AF_UNIX).bind_to_port(short_path_.string(), 1))
        throw std::system_error(errno, std::generic_category(), "cannot make " + file_.string());
    listener_->start();
}

AdminSocket::~AdminSocket() {
    std::error_code ignored;
    std::filesystem::remove(file_, ignored);
}

std::vector<AdminSocketFile> admin_sockets_in(const std::filesystem::path& data_dir, std::error_code& error) {
    const std::regex pattern(R"(admin-([0-9a-f._]+)-([0-9]+)\.sock)");
    std::vector<AdminSocketFile> sockets;
    for (const auto& entry : std::filesystem::directory_iterator(data_dir, error)) {
        const std::string name = entry.path().filename().string();
        if (std::smatch parts; std::regex_match(name, parts, pattern))
            sockets.push_back({entry.path(), with_swapped(parts[1], '_', ':'), parts[2]});
    }
    return sockets;
}

bool has_live_admin_socket(const std::filesystem::path& data_dir) {
    std::error_code ignored;
    return std::ranges::any_of(admin_sockets_in(data_dir, ignored), [](const AdminSocketFile& socket) {
        return !probe_local_socket(socket.path);
    });
}

}  // namespace kickabout
