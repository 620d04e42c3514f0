#pragma once

#include "client/app/game_flags.hpp"

namespace kickabout {

// Through the real parser. The result is always headless.
inline GameFlags parsed_flags(std::vector<const char*> words) {
    words.insert(words.begin(), {"kickabout", "--headless"});
    GameFlags flags;
    Program program("kickabout", "");
    flags.add_to(program);
    if (program.run(static_cast<int>(words.size()), words.data(), [] { return 0; }) != 0)
        throw std::runtime_error("bad flags");
    return flags;
}

}  // namespace kickabout
