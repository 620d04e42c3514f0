#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <thread>

#include "shared/system/platform.hpp"

namespace kickabout {

void prepare_process() {}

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
    // Otherwise the next socket or file to be opened would be taken for that stream.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDWR);
    }
}

bool standard_input_is_a_terminal() {
    return isatty(STDIN_FILENO) == 1;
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

}  // namespace kickabout
