#pragma once

#include "server/config/config.hpp"

namespace kickabout {

// All that a server runs on. A start, a reload and --check each get it in this one way, so they can't
// disagree.
struct ServerSetup {
    // Throws a UsageError for a wrong config, and a std::runtime_error for content that can't be served at
    // all.
    static ServerSetup load(const ConfigSource& source);

    // Lists the files that were left out.
    const std::vector<std::string>& problems() const { return content.catalogue->problems(); }

    Config config;
    ServerContent content;
    std::vector<std::string> warnings;  // These name what works, but is probably not what was meant.
};

}  // namespace kickabout
