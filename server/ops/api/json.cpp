#include "server/ops/api/json.hpp"

#include <fmt/chrono.h>

#include "shared/net/keys.hpp"

namespace kickabout {
namespace {

template <class T, class Convert>
Json or_null(const std::optional<T>& value, Convert convert) {
    return value ? Json(convert(*value)) : Json();
}

template <class T>
Json or_null(const std::optional<T>& value) {
    return or_null(value, std::identity{});
}

Json unless_empty(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

Json side_or_null(const std::optional<Team>& team) {
    return or_null(team, [](Team side) { return name_of(side); });
}

Json about(const char* type, const Identity& who, const std::string& room) {
    return {{"type", type},       {"room", room},
            {"player", who.id},   {"name", who.names.empty() ? "" : who.names.front()},
            {"names", who.names}, {"key", key_to_text(who.key)}};
}

Json with(Json object, const Json& more) {
    object.update(more);
    return object;
}

}  // namespace

std::string text_of(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

const char* name_of(Team team) {
    return team == Team::left ? "left" : "right";
}

std::string iso_text(WallTime time) {
    return fmt::format("{:%FT%TZ}", fmt::gmtime(time.time_since_epoch().count()));
}

Json json_of(const LobbyStatus& status) {
    Json rooms = Json::array(), transports;
    for (const RoomStatus& room : status.rooms) rooms.push_back(json_of(room));
    for (const LinkKind kind : {LinkKind::enet, LinkKind::websocket, LinkKind::webrtc}) {
        transports[name_of(kind)] = std::ranges::count_if(status.people, [kind](const PersonStatus& person) {
            return person.connected && person.link == kind;
        });
    }
    return {{"name", status.name},
            {"players", status.players},
            {"max_players", status.max_players},
            {"draining", status.draining},
            {"database_ok", status.store_trouble.empty()},
            {"rooms", rooms},
            {"transports", transports}};
}

Json json_of(const RoomStatus& room) {
    return {{"name", room.name},
            {"mode", info_of(room.mode).name},
            {"map", room.map},
            {"rules", room.rules},
            {"phase", name_of(room.phase)},
            {"locked", room.locked},
            {"seats", room.seats},
            {"bots", room.bots},
            {"players", room.players},
            {"spectators", room.spectators},
            {"left", room.teams[0]},
            {"right", room.teams[1]},
            {"score", or_null(room.score)},
            {"owner", unless_empty(room.owner)},
            {"teams_locked", room.state.locked},
            {"paused", room.state.paused},
            {"waiting_for_ready", room.state.holding}};
}

Json json_of(const PersonStatus& person) {
    return {{"id", person.id},
            {"name", person.name},
            {"names", person.names},
            {"room", person.room},
            {"address", person.address.text},
            {"key", key_to_text(person.key)},
            {"transport", person.connected ? Json(name_of(person.link)) : Json()},
            {"ping_ms", or_null(person.ping_ms)},
            {"moderator", person.rank >= Rank::moderator}};
}

Json json_of(const StoredBan& ban) {
    return {{"number", ban.number},   {"name", ban.name},     {"key", ban.key},
            {"address", ban.address}, {"reason", ban.reason}, {"until", or_null(ban.until, iso_text)}};
}

Json json_of(const StoredMute& mute) {
    return {{"name", mute.name},
            {"key", mute.key},
            {"reason", mute.reason},
            {"until", or_null(mute.until, iso_text)}};
}

Json json_of(const StoredMember& member) {
    return {{"name", member.name}, {"key", member.key}, {"moderator", member.moderator}};
}

Json json_of(const StoredAct& stored) {
    const Act& act = stored.act;
    return {{"time", iso_text(stored.time)}, {"by", act.by},           {"key", or_null(act.key, key_to_text)},
            {"command", act.command},        {"outcome", act.outcome}, {"reason", act.reason}};
}

Json json_of(const StoredRating& row) {
    return {{"name", row.name},
            {"rating", row.rating.points()},
            {"played", row.played},
            {"won", row.won},
            {"key", row.key},
            {"mu", row.rating.mean},
            {"sigma", row.rating.deviation},
            {"place", row.place}};
}

Json json_of(const BestTime& time) {
    return {{"map", time.map},
            {"rules", time.rules},
            {"place", time.place},
            {"name", time.name},
            {"seconds", static_cast<double>(time.ticks) / ticks_per_second},
            {"set", iso_text(time.set)}};
}

Json json_of(const CommandSpec& spec) {
    return {{"name", spec.name}, {"usage", spec.usage(spec.is_only_in_game())}, {"help", spec.help}};
}

Json json_of(const StoredMatch& match, const Links& links) {
    const MatchResult& result = match.result;
    const ModeInfo& info = info_of(result.mode);
    Json players = Json::array(), scorers = Json::array();
    for (const MatchResult::Entry& entry : result.entries) {
        const Json team = side_or_null(info.has_teams ? std::optional(team_of(entry.seat)) : std::nullopt);
        const bool has_a_time = info.scoring == Scoring::time && entry.score > 0;
        players.push_back(
            {{"name", entry.name},
             {"key", or_null(entry.key, key_to_text)},
             {"team", team},
             {"goals", entry.earned},
             {"seconds", has_a_time ? Json(static_cast<double>(entry.score) / ticks_per_second) : Json()},
             {"walked_out", entry.walked_out},
             {"bot", !entry.key}});
        if (entry.earned > 0)
            scorers.push_back(
                {{"name", entry.name}, {"team", team}, {"goals", entry.earned}, {"bot", !entry.key}});
    }
    // One that has only just ended may have yet to reach the disk.
    const bool has_replay =
        match.id == 0 ? !result.replay.empty() : links.replay_file(result.replay).has_value();
    return {
        {"id", match.id == 0 ? Json() : Json(match.id)},
        {"ended", iso_text(match.ended)},
        {"room", result.room},
        {"mode", info.name},
        {"map", result.map},
        {"rules", result.rules},
        {"cup", unless_empty(match.cup)},
        {"left_team", unless_empty(result.team_names[0])},
        {"right_team", unless_empty(result.team_names[1])},
        {"score", info.has_teams ? Json{result.score_of(Team::left), result.score_of(Team::right)} : Json()},
        {"winner", side_or_null(result.winner())},
        {"forfeited_by", side_or_null(result.forfeited_by)},
        {"unfinished", result.unfinished},
        {"interruption", unless_empty(interruption_names[static_cast<std::size_t>(result.interruption)])},
        {"awarded_to", side_or_null(result.awarded_to)},
        {"void", result.is_void},
        {"rated", match.id == 0 ? Json() : Json(match.rated && !result.is_void)},
        {"players", players},
        {"scorers", scorers},
        {"replay", has_replay ? Json("/api/v1/replays/" + result.replay) : Json()},
        {"watch",
         has_replay && !links.site.empty() ? Json(links.site + "?replay=" + result.replay) : Json()}};
}

Json json_of(const ServerEvent& event, const Links& links) {
    if (const auto* joined = std::get_if<PlayerJoined>(&event))
        return with(about("join", joined->who, joined->room), {{"resumed", joined->resumed}});
    if (const auto* left = std::get_if<PlayerLeft>(&event)) return about("leave", left->who, left->room);
    if (const auto* said = std::get_if<ChatSaid>(&event))
        return with(about("chat", said->who, said->room), {{"text", said->text}});
    if (const auto* goal = std::get_if<GoalScored>(&event))
        return {{"type", "goal"},
                {"room", goal->room},
                {"team", name_of(goal->team)},
                {"scorer", unless_empty(goal->scorer)},
                {"score", goal->score}};
    if (const auto* result = std::get_if<MatchResult>(&event))
        return with(
            json_of(StoredMatch{wall_time_now(), *result, 0, result->cup ? result->cup->bracket.name : ""},
                    links),
            {{"type", "result"}});
    if (const auto* act = std::get_if<Act>(&event))
        return with(json_of(StoredAct{wall_time_now(), *act}), {{"type", "act"}});
    const auto* change = std::get_if<CupChanged>(&event);
    if (!change || change->news.empty()) return {};
    const Bracket& bracket = change->cup->bracket;
    return {{"type", "cup"},
            {"name", bracket.name},
            {"phase", cup_phase_names[static_cast<std::size_t>(bracket.phase)]},
            {"news", change->news}};
}

}  // namespace kickabout
