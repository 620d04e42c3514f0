#pragma once

#include <thread>

#include "server/admin/command_runner.hpp"

namespace kickabout {

// Runs each whole line of standard input and prints the reply, until the input ends or the thread is stopped.
std::jthread start_console(CommandRunner& commands);

}  // namespace kickabout
