#pragma once

#include "server/ops/config/config.hpp"
#include "shared/net/reachability.hpp"

// What the log tells a host to pass on to friends.
namespace kickabout {

// Scripts wait for "listening on 0.0.0.0", so a server that was given no address goes by that one.
Address nominal_address(const Config& config, const Address& bound);

void log_how_to_join(const Config& config, const Address& bound);
// The one that most can open.
std::string link_to_share(const Address& web, const std::string& public_url);
void log_links(const Address& web, const std::string& public_url);
void log_reachability(const Reachability& reachability);

}  // namespace kickabout
