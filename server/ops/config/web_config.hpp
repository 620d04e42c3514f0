#pragma once

#include "server/ops/config/config.hpp"
#include "server/web/web_settings.hpp"

namespace kickabout {

// Each throws a UsageError.
std::vector<IpRange> parse_proxies(const std::string& text);
// With a slash at its end, unless it is empty.
std::string parse_public_url(const std::string& text);

// Nothing if the web port is off. Throws if its host can't be found.
std::optional<WebSettings> web_settings_of(const Config& config);
// Of keys that will do nothing, and of a site that is not there.
std::vector<std::string> web_warnings(const Config& config);

}  // namespace kickabout
