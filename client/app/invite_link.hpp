#pragma once

#include <string>

namespace kickabout {

// The link that brings a browser into that room of the server whose page is at `server_link`.
std::string invite_link(const std::string& server_link, const std::string& room);

}  // namespace kickabout
