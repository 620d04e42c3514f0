#pragma once

#include <set>
#include <string>

#include "shared/net/url.hpp"

namespace kickabout {

struct WebhookSettings {
    Url url;
    bool is_discord = false;
    std::set<std::string> events;  // These are some of `event_types`.
    std::string identity;          // This differs if any of the above does, and gives none of them away.
};

}  // namespace kickabout
