#pragma once

#include "server/commands/command.hpp"
#include "server/lobby/session_table.hpp"
#include "shared/content/catalogue.hpp"

namespace kickabout {

// The arguments that several commands share. Each throws a UsageError or a std::runtime_error.

// By ID or by name, in that room if one is given.
PlayerSession& player_named_in(const Command& command, SessionTable& sessions, RoomId room = 0);

// `stage` with whichever of the map, rules, size and limits the command has. A map brings its mode along.
StageChoice stage_named_in(const Command& command, StageChoice stage, const Catalogue& catalogue);

}  // namespace kickabout
