#include <linux/sockios.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/time.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "shared/system/platform.hpp"

namespace kickabout {

std::filesystem::path data_folder() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path() / "share/kickabout";
}

std::filesystem::path user_folder(UserFolder kind) {
    constexpr std::array<std::pair<const char*, const char*>, 3> places{
        {{"XDG_CONFIG_HOME", ".config"}, {"XDG_DATA_HOME", ".local/share"}, {"XDG_CACHE_HOME", ".cache"}}};
    const auto [variable, below_home] = places[static_cast<std::size_t>(kind)];
    const char* chosen = std::getenv(variable);
    if (chosen && *chosen == '/') return std::filesystem::path(chosen) / "kickabout";
    const char* home = std::getenv("HOME");
    return std::filesystem::path(home ? home : ".") / below_home / "kickabout";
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
