#include "server/ops/admin/console.hpp"

#include <iostream>
#include <utility>

#include "server/commands/command_line.hpp"
#include "shared/system/platform.hpp"

namespace kickabout {
namespace {

constexpr std::size_t max_console_line_bytes = 4096;

void answer_on_console(Commands& commands, const std::string& line) {
    if (!CommandLine(line).word().empty()) std::cout << commands.run(line, "console").text << std::endl;
}

}  // namespace

std::jthread start_console(Commands& commands) {
    return std::jthread([&commands](const std::stop_token& stop) {
        std::string line;
        while (!stop.stop_requested()) {
            const std::optional<std::string> typed = read_standard_input(std::chrono::milliseconds(100));
            for (const char byte : typed.value_or("\n")) {
                if (byte == '\n') {
                    answer_on_console(commands, std::exchange(line, {}));
                } else if (line.size() < max_console_line_bytes) {
                    line += byte;
                }
            }
            if (!typed) return;
        }
    });
}

}  // namespace kickabout
