#include "server/admin/console.hpp"

#include <future>
#include <iostream>
#include <utility>

#include "server/admin/confirmation.hpp"

namespace kickabout {
namespace {

// A terminal itself cuts a line at this length, so one that reaches it may not be whole.
constexpr std::size_t overlong_line_bytes = 4095;

class Console {
public:
    Console(CommandRunner& commands, std::stop_token stop) : commands_(commands), stop_(std::move(stop)) {}

    void take(const std::string& line) {
        if (const std::optional<std::string> asked = std::exchange(unconfirmed_, std::nullopt)) {
            confirms(line) ? run(*asked, false) : void(std::cout << not_confirmed << std::endl);
        } else if (line.size() >= overlong_line_bytes) {
            std::cout << "the command is too long, so it was not run" << std::endl;
        } else if (!trimmed(line).empty()) {
            run(line, needs_confirming(line));
        }
    }

private:
    void run(const std::string& line, bool is_dry_run) {
        const auto promise = std::make_shared<std::promise<Reply>>();
        std::future<Reply> answer = promise->get_future();
        commands_.submit(
            line, "console", [promise](const Reply& given) { promise->set_value(given); }, is_dry_run);
        while (answer.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
            if (stop_.stop_requested()) return;
        }
        const Reply reply = answer.get();
        if (is_dry_run && reply.is_done()) unconfirmed_ = line;
        std::cout << text_of(reply) << '\n' << (unconfirmed_ ? question_to_confirm : "") << std::flush;
    }

    CommandRunner& commands_;
    const std::stop_token stop_;
    std::optional<std::string> unconfirmed_;
};

}  // namespace

std::jthread start_console(CommandRunner& commands) {
    return std::jthread([&commands](const std::stop_token& stop) {
        Console console(commands, stop);
        std::string line;
        while (!stop.stop_requested()) {
            const std::optional<std::string> typed = read_standard_input(std::chrono::milliseconds(100));
            if (!typed) return console.take(line);
            for (const char byte : *typed) {
                if (byte == '\n') {
                    console.take(std::exchange(line, {}));
                } else if (line.size() < overlong_line_bytes) {
                    line += byte;
                }
            }
        }
    });
}

}  // namespace kickabout
