#include <fcntl.h>
#include <linux/sockios.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/un.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <thread>

#include "shared/system/platform.hpp"

namespace kickabout {

std::filesystem::path with_home_expanded(const std::filesystem::path& path) {
    const char* home = std::getenv("HOME");
    return home && !path.empty() && *path.begin() == "~" ? home + path.native().substr(1) : path.native();
}

void give_to_owner_of(const std::filesystem::path& folder, const std::filesystem::path& file) {
    struct stat status {};
    if (stat(folder.c_str(), &status) != 0 ||
        (status.st_uid != geteuid() && lchown(file.c_str(), status.st_uid, status.st_gid) != 0))
        throw std::system_error(errno, std::generic_category(), "cannot set the owner of " + file.string());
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

ServiceSignals& watch_for_service_signals() {
    static ServiceSignals signals;
    for (const int signal : {SIGINT, SIGTERM}) {
        std::signal(signal, [](int received) {
            if (signals.interrupt || signals.terminate) std::_Exit(EXIT_FAILURE);
            (received == SIGINT ? signals.interrupt : signals.terminate) = true;
        });
    }
    std::signal(SIGHUP, [](int) { signals.hang_up = true; });
    return signals;
}

void prepare_to_run_unattended() {
    umask(S_IRWXG | S_IRWXO);
    for (const int signal : {SIGPIPE, SIGXFSZ, SIGTTIN, SIGTTOU}) std::signal(signal, SIG_IGN);
    // Or else the next socket or file to be opened would be taken for that stream.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDWR);
    }
}

std::optional<std::string> read_standard_input(Duration wait) {
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
    if (poll(&input, 1, static_cast<int>(to_ms(wait))) <= 0) return "";
    std::array<char, 4096> bytes;
    const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count > 0) return std::string(bytes.data(), count);
    // A background job gets EIO, and may yet be brought to the foreground.
    if (count == 0 || (errno != EIO && errno != EINTR && errno != EAGAIN)) return std::nullopt;
    std::this_thread::sleep_for(wait);
    return "";
}

ShortPath::ShortPath(const std::filesystem::path& file)
    : folder_(open(file.parent_path().c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC)),
      path_("/proc/self/fd/" + std::to_string(folder_) + "/" + file.filename().string()) {}

ShortPath::~ShortPath() {
    if (folder_ >= 0) close(folder_);
}

std::error_code probe_local_socket(const std::filesystem::path& file) {
    const ShortPath path(file);
    sockaddr_un address{.sun_family = AF_UNIX};
    path.string().copy(address.sun_path, sizeof address.sun_path - 1);
    const int probe = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    const bool connected = connect(probe, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
    const int error = connected || errno == EAGAIN ? 0 : errno;
    close(probe);
    return {error, std::generic_category()};
}

void allow_quick_rebind(int socket) {
    const int on = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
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
