#pragma once

#include <string>
#include <vector>

#include "shared/system/clock.hpp"

// Running other programs. In a command the first word is the program, which is found as a shell would find
// it.
namespace kickabout {

struct ProgramOutcome {
    bool succeeded = false;
    std::string output;  // This is the last few KiB of what it wrote to either stream.
};

// Throws a std::runtime_error if the program can't be started, or has to be ended for taking too long.
ProgramOutcome run_program(const std::vector<std::string>& command, Duration longest);

// Replaces this process's program, keeping its id and its three standard streams but no other file. Nothing
// is wound up first, and the other threads simply end. It returns only by throwing a std::runtime_error.
[[noreturn]] void become_program(const std::vector<std::string>& command);

}  // namespace kickabout
