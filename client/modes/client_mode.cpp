#include "client/modes/client_mode.hpp"

#include <fmt/format.h>

namespace kickabout {

std::string count_of(int count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace kickabout
