#pragma once

#include "server/ops/admin/commands.hpp"
#include "shared/system/sockets.hpp"

namespace kickabout {

class HttpListener;

// Takes admin commands on a Unix socket in the data folder. The file's permissions are its only guard.
class AdminSocket {
public:
    // Throws if the socket can't be made.
    AdminSocket(const std::filesystem::path& data_dir, Address game_address, Commands& commands);
    ~AdminSocket();

    const std::filesystem::path& file() const { return file_; }

private:
    const std::filesystem::path file_;
    const ShortPath short_path_;
    std::unique_ptr<HttpListener> listener_;
};

struct AdminSocketFile {
    std::filesystem::path path;
    std::string host, port;  // of the game
};

// Some may be left from servers that were killed. Sets `error` if the folder can't be read.
std::vector<AdminSocketFile> admin_sockets_in(const std::filesystem::path& data_dir, std::error_code& error);
bool has_live_admin_socket(const std::filesystem::path& data_dir);

}  // namespace kickabout
