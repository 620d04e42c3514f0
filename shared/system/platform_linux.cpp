#include <linux/sockios.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/time.h>

#include <algorithm>
#include <csignal>

#include "shared/system/platform.hpp"

namespace kickabout {

std::filesystem::path data_folder() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path() / "share/kickabout";
}

const std::atomic<bool>& watch_for_stop_signal() {
    static std::atomic<bool> stop = false;
    for (const int signal : {SIGINT, SIGTERM}) {
        std::signal(signal, [](int) {
            if (stop.exchange(true)) std::_Exit(EXIT_FAILURE);
        });
    }
    return stop;
}

Duration age_of_last_datagram(int socket) {
    using namespace std::chrono;
    timespec stamp{};
    if (ioctl(socket, SIOCGSTAMPNS, &stamp) != 0) return {};
    const Duration age =
        system_clock::now().time_since_epoch() - seconds(stamp.tv_sec) - nanoseconds(stamp.tv_nsec);
    // The stamp is wall time, which can step.
    return std::clamp<Duration>(age, {}, seconds(10));
}

void raise_open_file_limit() {
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace kickabout
