#pragma once

#include <thread>

#include "server/ops/admin/commands.hpp"

namespace kickabout {

// Runs each whole line of standard input and prints the reply, until the input ends or the thread is stopped.
std::jthread start_console(Commands& commands);

}  // namespace kickabout
