#pragma once

#include "server/config/config.hpp"
#include "server/web/web_settings.hpp"
#include "shared/net/url.hpp"

namespace kickabout {

// Each throws a UsageError.
std::vector<IpRange> parse_proxies(const std::string& text);
// The result ends in a slash, unless it is empty.
std::string parse_public_url(const std::string& text);

// Gives nothing if the web port is off. Throws if its host can't be found.
std::optional<WebSettings> web_settings_of(const Config& config);
// Warns of keys that will do nothing, and of a site that is not there.
std::vector<std::string> web_warnings(const Config& config);

}  // namespace kickabout
