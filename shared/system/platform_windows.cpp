#include <windows.h>

#include <condition_variable>
#include <iostream>
#include <mutex>
#include <thread>
#include <utility>

#include "shared/system/platform.hpp"

// This comes after windows.h, which it needs.
#include <mmsystem.h>

namespace kickabout {
namespace {

// Windows ends the process as soon as the handler of any event but Ctrl-C or Ctrl-Break returns.
BOOL raise_flag(std::atomic<bool>& flag, DWORD event) {
    if (flag.exchange(true)) std::_Exit(EXIT_FAILURE);
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

// A console can't be read with a time limit, so a thread of its own waits for it.
struct TypedLines {
    TypedLines() {
        std::thread([this] {
            for (bool more = true; more;) {
                std::string line;
                more = static_cast<bool>(std::getline(std::cin, line));
                const std::lock_guard lock(mutex);
                if (more) text += std::cin.eof() ? line : line + '\n';
                ended = !more;
                changed.notify_one();
            }
        }).detach();
    }

    std::mutex mutex;
    std::condition_variable changed;
    std::string text;
    bool ended = false;
};

}  // namespace

// windows.manifest makes the arguments, the environment and every narrow path UTF-8.
void prepare_process() {
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    timeBeginPeriod(1);
}

std::filesystem::path with_home_expanded(const std::filesystem::path& path) {
    const wchar_t* home = _wgetenv(L"USERPROFILE");
    return home && !path.empty() && *path.begin() == "~" ? home + path.native().substr(1) : path.native();
}

// A new file has its folder's access list already.
void give_to_owner_of(const std::filesystem::path&, const std::filesystem::path&) {}

const std::atomic<bool>& watch_for_stop_signal() {
    static std::atomic<bool> stop = false;
    SetConsoleCtrlHandler([](DWORD event) { return raise_flag(stop, event); }, TRUE);
    return stop;
}

ServiceSignals& watch_for_service_signals() {
    static ServiceSignals signals;
    SetConsoleCtrlHandler(
        [](DWORD event) {
            return raise_flag(event == CTRL_BREAK_EVENT ? signals.terminate : signals.interrupt, event);
        },
        TRUE);
    return signals;
}

void prepare_to_run_unattended() {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
}

bool standard_input_is_a_terminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode) != 0;
}

std::optional<std::string> read_standard_input(Duration wait) {
    static TypedLines& typed = *new TypedLines;  // It is never freed, since its thread outlives main.
    std::unique_lock lock(typed.mutex);
    typed.changed.wait_for(lock, wait, [] { return typed.ended || !typed.text.empty(); });
    if (typed.ended && typed.text.empty()) return std::nullopt;
    return std::exchange(typed.text, {});
}

}  // namespace kickabout
