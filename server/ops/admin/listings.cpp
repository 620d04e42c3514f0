#include "server/ops/admin/listings.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "server/commands/command_list.hpp"
#include "server/ops/result_text.hpp"
#include "shared/league/tie_text.hpp"
#include "shared/net/keys.hpp"
#include "shared/system/text.hpp"

namespace kickabout {
namespace {

std::string table_or(const char* if_empty, const Rows& rows) {
    return rows.size() > 1 ? columns(rows) : if_empty;
}

std::string with_commas(const std::vector<std::string>& items) {
    return fmt::to_string(fmt::join(items, ", "));
}

}  // namespace

std::string columns(const Rows& rows) {
    std::vector<std::size_t> widths(rows.front().size());
    for (const auto& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
    }
    std::vector<std::string> lines;
    for (const auto& row : rows) {
        std::string& line = lines.emplace_back();
        for (std::size_t i = 0; i < row.size(); ++i)
            line += fmt::format("{:{}}  ", to_plain_text(row[i], max_line_characters), widths[i]);
        line.erase(line.find_last_not_of(' ') + 1);
    }
    return fmt::to_string(fmt::join(lines, "\n"));
}

std::string list_status(const LobbyStatus& status) {
    const Counters& counters = status.counters;
    const double late_percent =
        100.0 * counters.late_inputs / std::max<std::int64_t>(1, counters.input_ticks);
    return columns({{"name", status.name},
                    {"state", status.draining ? "draining" : "open"},
                    {"database", status.store_trouble.empty() ? "ok" : "in trouble: " + status.store_trouble},
                    {"players", fmt::format("{} of {}", status.players, status.max_players)},
                    {"rooms", std::to_string(status.rooms.size())},
                    {"joins", fmt::format("{}, and {} refused", counters.joins, counters.refusals)},
                    {"late inputs", fmt::format("{:.2f}%", late_percent)},
                    {"traffic", fmt::format("{:.1f} MB in, {:.1f} MB out", counters.bytes_in / 1e6,
                                            counters.bytes_out / 1e6)}});
}

std::string list_rooms(const LobbyStatus& status) {
    Rows rows{{"ROOM", "MODE", "MAP", "RULES", "PHASE", "SEATS", "BOTS", "WATCHING", "PLAYERS"}};
    for (const RoomStatus& room : status.rooms) {
        rows.push_back({room.name + (room.locked ? " (locked)" : ""), std::string(info_of(room.mode).name),
                        room.map, room.rules, name_of(room.phase), std::to_string(room.seats),
                        std::to_string(room.bots), std::to_string(room.spectators.size()),
                        with_commas(room.players)});
    }
    return table_or("no rooms are open", rows);
}

std::string list_players(const LobbyStatus& status) {
    Rows rows{{"ID", "NAME", "ROOM", "ADDRESS", "KEY", "TRANSPORT"}};
    for (const PersonStatus& person : status.people) {
        rows.push_back({std::to_string(person.id), person.name, person.room,
                        person.address.text + (person.connected ? "" : " (dropped)"), key_to_text(person.key),
                        person.connected ? name_of(person.link) : ""});
    }
    return table_or("nobody is here", rows);
}

std::string list_bans(const std::vector<StoredBan>& bans) {
    Rows rows{{"BAN", "NAME", "ADDRESS", "UNTIL", "REASON", "KEY"}};
    for (const StoredBan& ban : bans) {
        rows.push_back({std::to_string(ban.number), ban.name, ban.address,
                        ban.until ? utc_text(*ban.until) : "no end", ban.reason, ban.key});
    }
    return table_or("nobody is banned", rows);
}

std::string list_results(const std::vector<StoredMatch>& matches) {
    Rows rows{{"ID", "ENDED", "ROOM", "MAP", "RULES", "RATED", "RESULT"}};
    for (const StoredMatch& match : matches) {
        const MatchResult& result = match.result;
        rows.push_back({std::to_string(match.id), utc_text(match.ended), result.room, result.map,
                        result.rules, match.rated && !result.is_void ? "yes" : "no", outcome_of(result)});
    }
    return table_or("no results yet", rows);
}

std::string list_times(const std::vector<BestTime>& times) {
    Rows rows{{"MAP", "RULES", "PLACE", "TIME", "NAME", "SET"}};
    for (const BestTime& time : times) {
        rows.push_back({time.map, time.rules, std::to_string(time.place), seconds_text(time.ticks), time.name,
                        utc_text(time.set)});
    }
    return table_or("no times yet", rows);
}

std::string list_mutes(const std::vector<StoredMute>& mutes) {
    Rows rows{{"NAME", "UNTIL", "REASON", "KEY"}};
    for (const StoredMute& mute : mutes)
        rows.push_back({mute.name, mute.until ? utc_text(*mute.until) : "no end", mute.reason, mute.key});
    return table_or("nobody is muted", rows);
}

std::string list_members(const std::vector<StoredMember>& members) {
    Rows rows{{"NAME", "RANK", "KEY"}};
    for (const StoredMember& member : members)
        rows.push_back({member.name, member.moderator ? "moderator" : "member", member.key});
    return table_or("there are no members", rows);
}

std::string list_acts(const std::vector<StoredAct>& acts) {
    Rows rows{{"WHEN", "WHO", "DID", "REASON", "THEIR KEY"}};
    for (const auto& [time, act] : acts)
        rows.push_back(
            {utc_text(time), act.by, act.outcome, act.reason, act.key ? key_to_text(*act.key) : ""});
    return table_or("nothing has been done yet", rows);
}

std::string list_table(const std::vector<StoredRating>& table) {
    Rows rows{{"PLACE", "NAME", "RATING", "PLAYED", "WON"}};
    for (const StoredRating& row : table)
        rows.push_back({std::to_string(row.place), row.name, std::to_string(row.rating.points()),
                        std::to_string(row.played), std::to_string(row.won)});
    return table_or("no rated matches yet", rows);
}

std::string list_cup(const Bracket& bracket) {
    Rows entrants{{"ENTRANT", "PLAYERS"}}, ties{{"TIE", "ROUND", "LEFT", "RIGHT", "RESULT", "WINNER"}};
    for (const Entrant& entrant : bracket.entrants)
        entrants.push_back({entrant.name, with_commas(entrant.players)});
    for (const Tie& tie : bracket.ties) {
        ties.push_back(
            {std::to_string(ties.size()), bracket.title_of_round(tie.round), bracket.name_of(tie.sides[0]),
             bracket.name_of(tie.sides[1]), tie.room.empty() ? describe_tie(bracket, tie) : "under way",
             tie.result.winner == TieResult::neither ? "" : bracket.name_of(tie.sides[tie.result.winner])});
    }
    return fmt::format("{}\n{}", bracket.headline(),
                       bracket.ties.empty() ? table_or("nobody has signed up", entrants) : columns(ties));
}

std::string list_commands_for_admins() {
    constexpr std::size_t widest = 40;
    std::vector<std::string> lines;
    for (const CommandSpec& spec : all_commands()) {
        const std::string usage = spec.usage(false);
        if (!spec.is_only_in_game())
            lines.push_back(fmt::format("{:{}}{}  {}", usage, widest,
                                        usage.size() > widest ? fmt::format("\n{:{}}", "", widest) : "",
                                        spec.help));
    }
    return fmt::to_string(fmt::join(lines, "\n"));
}

std::string subject_of(const StoredBan& ban) {
    if (!ban.name.empty())
        return ban.address.empty() ? ban.name : fmt::format("{} ({})", ban.name, ban.address);
    return ban.address.empty() ? ban.key : ban.address;
}

std::string utc_text(WallTime time) {
    return fmt::format("{:%F %T} UTC", fmt::gmtime(time.time_since_epoch().count()));
}

}  // namespace kickabout
