#pragma once

#include "server/lobby/status.hpp"
#include "server/ops/store/store.hpp"

// What the admin commands print.

namespace kickabout {

using Rows = std::vector<std::vector<std::string>>;

// Plain text in aligned columns.
std::string columns(const Rows& rows);

std::string list_status(const LobbyStatus& status);
std::string list_rooms(const LobbyStatus& status);
std::string list_players(const LobbyStatus& status);
std::string list_bans(const std::vector<StoredBan>& bans);
std::string list_results(const std::vector<StoredMatch>& matches);
std::string list_times(const std::vector<BestTime>& times);

std::string list_mutes(const std::vector<StoredMute>& mutes);
std::string list_members(const std::vector<StoredMember>& members);
std::string list_acts(const std::vector<StoredAct>& acts);
std::string list_table(const std::vector<StoredRating>& table);
std::string list_cup(const Bracket& bracket);
std::string list_commands_for_admins();

// "Bob (10.0.0.7)", or whichever of the name, address and key it has.
std::string subject_of(const StoredBan& ban);
std::string utc_text(WallTime time);

}  // namespace kickabout
