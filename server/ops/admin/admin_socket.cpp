#include "server/ops/admin/admin_socket.hpp"

#include <fmt/core.h>
#include <httplib.h>

#include <regex>

namespace kickabout {

AdminSocket::AdminSocket(const std::filesystem::path& data_dir, Address game_address, Commands& commands)
    : file_(data_dir / fmt::format("admin-{}-{}.sock", game_address.host_text(), game_address.port)),
      short_path_(file_) {
    std::error_code ignored;
    for (const AdminSocketFile& other : admin_sockets_in(data_dir, ignored)) {
        if (probe_local_socket(other.path) == std::errc::connection_refused)
            std::filesystem::remove(other.path, ignored);
    }
    listener_.route_commands(commands, "local");
    // The port means nothing here, but 0 would have the library look one up.
    if (!listener_.server().set_address_family(AF_UNIX).bind_to_port(short_path_.string(), 1))
        throw std::system_error(errno, std::generic_category(), "cannot make " + file_.string());
    listener_.start();
}

AdminSocket::~AdminSocket() {
    std::error_code ignored;
    std::filesystem::remove(file_, ignored);
}

std::vector<AdminSocketFile> admin_sockets_in(const std::filesystem::path& data_dir, std::error_code& error) {
    const std::regex pattern(R"(admin-([0-9.]+)-([0-9]+)\.sock)");
    std::vector<AdminSocketFile> sockets;
    for (const auto& entry : std::filesystem::directory_iterator(data_dir, error)) {
        const std::string name = entry.path().filename();
        if (std::smatch parts; std::regex_match(name, parts, pattern))
            sockets.push_back({entry.path(), parts[1], parts[2]});
    }
    return sockets;
}

}  // namespace kickabout
