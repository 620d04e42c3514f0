#include "server/ops/admin/console.hpp"

#include <iostream>
#include <utility>

#include "server/commands/command_line.hpp"
#include "shared/system/platform.hpp"

namespace kickabout {
namespace {

// A terminal itself cuts a line at this length, so one that reaches it may not be whole.
constexpr std::size_t overlong_line_bytes = 4095;

void answer_on_console(Commands& commands, const std::string& line) {
    if (line.size() >= overlong_line_bytes) {
        std::cout << "the command is too long, so it was not run" << std::endl;
    } else if (!CommandLine(line).word().empty()) {
        std::cout << commands.run(line, "console").text << std::endl;
    }
}

}  // namespace

std::jthread start_console(Commands& commands) {
    return std::jthread([&commands](const std::stop_token& stop) {
        std::string line;
        while (!stop.stop_requested()) {
            const std::optional<std::string> typed = read_standard_input(std::chrono::milliseconds(100));
            if (!typed) return answer_on_console(commands, line);
            for (const char byte : *typed) {
                if (byte == '\n') {
                    answer_on_console(commands, std::exchange(line, {}));
                } else if (line.size() < overlong_line_bytes) {
                    line += byte;
                }
            }
        }
    });
}

}  // namespace kickabout
