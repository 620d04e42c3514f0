#pragma once

#include "client/session/client_flags.hpp"

namespace kickabout {

struct GameFlags : ClientFlags {
    bool headless = false, autoplay = false, record = false, verbose = false;
    int fps = 0;  // 0 leaves it to the settings
    std::string screenshot, trace, content, replay, export_to;
    std::optional<std::string> inspect;
    bool list_servers = false, json = false;
    bool opened_by_link = false;  // from the desktop, where there is no terminal to read

    void add_to(Program& program);
    // Nobody is there to read a menu.
    bool unattended() const { return headless || seconds > 0; }
};

}  // namespace kickabout
