#pragma once

#include <set>
#include <string>

#include "client/session/link_stats.hpp"

namespace kickabout {

struct LinkReport {
    int clients = 0, joined = 0, dropped = 0;
    double client_seconds = 0;  // in a room, summed over the clients
    LinkStats stats;
    double slowest_join_ms = 0;
    std::set<std::string> failures;

    bool passed() const { return joined == clients && dropped == 0; }
    std::string to_text() const;
    std::string to_json() const;
};

}  // namespace kickabout
