#pragma once

#include "server/commands/command_list.hpp"
#include "server/lobby/status.hpp"
#include "server/ops/links.hpp"
#include "server/ops/store/cup_json.hpp"
#include "server/ops/store/store.hpp"

namespace kickabout {

// What scripts are given. A key may be added, but none may go or change its meaning; openapi.cpp describes
// them all. For source files only.

std::string text_of(const Json& json);

Json json_of(const LobbyStatus& status);
Json json_of(const RoomStatus& room);
Json json_of(const PersonStatus& person);
Json json_of(const StoredBan& ban);
Json json_of(const StoredMute& mute);
Json json_of(const StoredMember& member);
Json json_of(const StoredAct& stored);
Json json_of(const StoredRating& row);
Json json_of(const BestTime& time);
Json json_of(const CommandSpec& spec);
Json json_of(const StoredMatch& match, const Links& links);
// Null for one that scripts are not told of.
Json json_of(const ServerEvent& event, const Links& links);

const char* name_of(Team team);
std::string iso_text(WallTime time);

}  // namespace kickabout
