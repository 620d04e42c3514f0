#include <fcntl.h>
#include <linux/sockios.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>

#include "shared/system/sockets.hpp"

namespace kickabout {

Duration age_of_last_datagram(SocketHandle socket) {
    using namespace std::chrono;
    timespec stamp{};
    if (ioctl(static_cast<int>(socket), SIOCGSTAMPNS, &stamp) != 0) return {};
    const Duration age =
        system_clock::now().time_since_epoch() - seconds(stamp.tv_sec) - nanoseconds(stamp.tv_nsec);
    // The stamp is wall time, which can step.
    return std::clamp<Duration>(age, {}, seconds(10));
}

ShortPath::ShortPath(const std::filesystem::path& file)
    : folder_(open(file.parent_path().c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC)),
      path_("/proc/self/fd/" + std::to_string(folder_) + "/" + file.filename().string()) {}

ShortPath::~ShortPath() {
    if (folder_ >= 0) close(folder_);
}

}  // namespace kickabout
