#include "server/admin/console.hpp"

#include <future>
#include <iostream>
#include <utility>

#include "shared/system/platform.hpp"

namespace kickabout {
namespace {

// A terminal itself cuts a line at this length, so one that reaches it may not be whole.
constexpr std::size_t overlong_line_bytes = 4095;

void answer_on_console(CommandRunner& commands, const std::string& line, const std::stop_token& stop) {
    if (line.size() >= overlong_line_bytes) {
        std::cout << "the command is too long, so it was not run" << std::endl;
    } else if (!trimmed(line).empty()) {
        const auto promise = std::make_shared<std::promise<Reply>>();
        std::future<Reply> reply = promise->get_future();
        commands.submit(line, "console", [promise](const Reply& given) { promise->set_value(given); });
        while (reply.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
            if (stop.stop_requested()) return;
        }
        std::cout << text_of(reply.get()) << std::endl;
    }
}

}  // namespace

std::jthread start_console(CommandRunner& commands) {
    return std::jthread([&commands](const std::stop_token& stop) {
        std::string line;
        while (!stop.stop_requested()) {
            const std::optional<std::string> typed = read_standard_input(std::chrono::milliseconds(100));
            if (!typed) return answer_on_console(commands, line, stop);
            for (const char byte : *typed) {
                if (byte == '\n') {
                    answer_on_console(commands, std::exchange(line, {}), stop);
                } else if (line.size() < overlong_line_bytes) {
                    line += byte;
                }
            }
        }
    });
}

}  // namespace kickabout
