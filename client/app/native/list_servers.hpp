#pragma once

namespace kickabout {

// Searches the LAN and this machine for a second, and prints what answered.
void list_servers(bool as_json);

}  // namespace kickabout
