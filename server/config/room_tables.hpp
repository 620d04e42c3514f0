#pragma once

#include "server/config/config.hpp"
#include "shared/content/catalogue.hpp"

namespace kickabout {

// Reads the host's own rooms from the [[room]] tables. Throws a ContentError.
void read_rooms(const std::vector<TomlTable>& tables, LobbySettings& lobby);

// Throws a UsageError, with the room's line, unless each room can be opened with this content.
void check_rooms(const Config& config, const Catalogue& catalogue);

}  // namespace kickabout
