#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>
#include <thread>

#include "shared/system/process.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): only some systems' headers declare it.

namespace kickabout {
namespace {

std::vector<char*> as_argv(const std::vector<std::string>& command) {
    std::vector<char*> words(command.size() + 1);
    for (std::size_t index = 0; index < command.size(); ++index)
        words[index] = const_cast<char*>(command[index].c_str());
    return words;
}

// Few libraries mark their sockets themselves, and one that was passed on would keep its port.
void keep_files_from_programs() {
    for (const auto& entry : std::filesystem::directory_iterator("/dev/fd")) {
        if (const int file = std::stoi(entry.path().filename()); file > STDERR_FILENO)
            fcntl(file, F_SETFD, FD_CLOEXEC);
    }
}

// Adds to `output` until the pipe is closed, or the time is up.
void read_until(Time deadline, int pipe, std::string& output) {
    constexpr std::size_t most_kept = 4096;
    for (std::array<char, most_kept> bytes; Clock::now() < deadline;) {
        pollfd wanted{.fd = pipe, .events = POLLIN};
        if (poll(&wanted, 1, 100) <= 0) continue;
        const ssize_t count = read(pipe, bytes.data(), bytes.size());
        if (count <= 0) return;
        output.append(bytes.data(), count);
        output.erase(0, output.size() - std::min(output.size(), most_kept));
    }
}

}  // namespace

ProgramOutcome run_program(const std::vector<std::string>& command, Duration longest) {
    const Time deadline = Clock::now() + longest;
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
    keep_files_from_programs();
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_adddup2(&streams, ends[1], stream);
    pid_t child = 0;
    const int error =
        posix_spawnp(&child, command.front().c_str(), &streams, nullptr, as_argv(command).data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    close(ends[1]);
    ProgramOutcome outcome;
    if (error == 0) read_until(deadline, ends[0], outcome.output);
    close(ends[0]);
    if (error != 0) throw std::system_error(error, std::generic_category(), "cannot run " + command.front());

    int status = 0;
    for (; waitpid(child, &status, WNOHANG) == 0; std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
        if (Clock::now() < deadline) continue;
        kill(child, SIGKILL);
        waitpid(child, &status, 0);
        throw std::runtime_error(command.front() + " did not finish in time");
    }
    outcome.succeeded = WIFEXITED(status) && WEXITSTATUS(status) == 0;
    return outcome;
}

void become_program(const std::vector<std::string>& command) {
    keep_files_from_programs();
    execvp(command.front().c_str(), as_argv(command).data());
    throw std::system_error(errno, std::generic_category(), "cannot run " + command.front());
}

}  // namespace kickabout
