#pragma once

#include "shared/net/address.hpp"
#include "shared/net/reachability.hpp"

// What the log tells a host to pass on to friends.
namespace kickabout {

void log_how_to_join(const Address& bound);
// The one that most can open.
std::string link_to_share(const Address& web, const std::string& public_url);
void log_links(const Address& web, const std::string& public_url);
void log_reachability(const Reachability& reachability);

}  // namespace kickabout
