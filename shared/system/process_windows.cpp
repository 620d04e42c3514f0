#include <stdexcept>

#include "shared/system/process.hpp"

namespace kickabout {
namespace {

constexpr const char* not_on_windows =
    "Windows can't replace a running program; stop the server and start it again, and the rooms come back";

}  // namespace

// Running a program is only ever a step toward becoming it.
ProgramOutcome run_program(const std::vector<std::string>&, Duration) {
    throw std::runtime_error(not_on_windows);
}

void become_program(const std::vector<std::string>&) {
    throw std::runtime_error(not_on_windows);
}

}  // namespace kickabout
