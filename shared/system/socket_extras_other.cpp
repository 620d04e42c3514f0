#include "shared/system/sockets.hpp"

namespace kickabout {

// This system gives no arrival time, so a ping reads up to a tick too high.
Duration age_of_last_datagram(SocketHandle) {
    return {};
}

ShortPath::ShortPath(const std::filesystem::path& file) : path_(file.string()) {}

ShortPath::~ShortPath() = default;

}  // namespace kickabout
